import { MAX_AREA_NAME_LENGTH, MAX_MULTIPLIER, type Area } from "~/features/sales/quotes/areas";
import { decimalsIn } from "~/features/sales/quotes/units";
import { foldText } from "~/lib/turkish-text";
import { skip, type Entry, type Heading, type Skip, type Wish } from "./entry";
import { joinedUp } from "./joining";
import { assertWithin } from "./limits";
import { hasCode, isClosing, isRoom, namesGood, plainOf, wordsIn } from "./words";

/** From this many rooms on, a quantity that divides evenly among them may well be the total. */
const MANY_ROOMS = 10;
/** So may this many of anything, which is more than a room holds. */
const MANY_PIECES = 10;
const BUSINESS = /(kafe|cafe|kafeterya|restoran|restaurant|lokanta|pastane|ofis)$/;

export interface Outline {
  areas: Area[];
  /** In the list's order. */
  entries: ((Wish & { area: string }) | Skip)[];
}

/** Joins the lines of an item that has several, sets signatures aside, and puts each item in its area. */
export function outlineOf(entries: Entry[]): Outline {
  return placed(withRoomCounts(withoutSignatures(withoutBusiness(joinedUp(entries)))));
}

/** "Kafe için 40 sandalye", with no other area, speaks of the whole business. */
function withoutBusiness(entries: Entry[]): Entry[] {
  const [only, other] = entries.filter((entry) => entry.type === "heading");
  if (!only?.isInSentence || other || only.multiplier !== null || !BUSINESS.test(plainOf(only.name)))
    return entries;
  return entries.map((entry) => (entry === only ? skip(entry.text, "talk") : entry));
}

/** Before the first quantity and after the last, a line that names no goods is somebody's name or title. */
function withoutSignatures(entries: Entry[]): Entry[] {
  const isCounted = (entry: Entry): boolean =>
    entry.type === "wish" && entry.quantityDoubt !== "missing" && !entry.orSkip;
  const [first, last] = [entries.findIndex(isCounted), entries.findLastIndex(isCounted)];
  let hasClosed = false;
  return entries.map((entry, at) => {
    if (first < 0 || (at >= first && at <= last)) return entry;
    const plain = plainOf(entry.text);
    const wasClosed = hasClosed;
    hasClosed ||= at > last && isClosing(plain);
    if (entry.type !== "wish" || entry.orSkip || entry.code || namesGood(plain) || hasCode(plain))
      return entry;
    if (wasClosed) return skip(entry.text, "signature");
    const isName = /^\p{Lu}\S* .*\p{Lu}/u.test(entry.text);
    return isName ? { ...entry, orSkip: at < first ? "title" : "signature" } : entry;
  });
}

/** "Her odaya" means the rooms of the heading above it, or else those of "40 odalı otelimiz". */
function withRoomCounts(entries: Entry[]): Entry[] {
  let stated = NaN;
  let above: Heading | undefined;
  return entries.flatMap((entry): Entry | [] => {
    stated = Number(/(\d+) odali\b/.exec(plainOf(entry.text))?.[1] ?? stated);
    if (entry.type !== "heading") return entry;
    if (!entry.isPerRoom || entry.multiplier !== null || plainOf(entry.name) !== "oda")
      return (above = entry);
    const isRooms = above !== undefined && wordsIn(plainOf(above.name)).some(isRoom);
    if (isRooms && above?.multiplier !== null) return [];
    return (above = { ...entry, name: (isRooms && above?.name) || entry.name, multiplier: stated });
  });
}

function placed(entries: Entry[]): Outline {
  const outline: Outline = { areas: [], entries: [] };
  const known: { key: string; multiplier: number | null; area: Area }[] = [];
  const areaOf = ({ name, multiplier }: Pick<Heading, "name" | "multiplier">): (typeof known)[number] => {
    const namesakes = known.filter(({ key }) => key === foldText(name));
    const same = namesakes.findLast(
      (each) => multiplier === null || Object.is(each.multiplier ?? 1, multiplier),
    );
    if (same) return same;
    const suffix = namesakes.length > 0 ? ` (${namesakes.length + 1})` : "";
    const short = name.slice(0, MAX_AREA_NAME_LENGTH - suffix.length).trim() + suffix;
    const area = { name: short, multiplier: isMultiplier(multiplier) ? (multiplier ?? 1) : 1 };
    assertWithin("areas", outline.areas.push(area));
    known.push({ key: foldText(name), multiplier, area });
    return { key: foldText(name), multiplier, area };
  };

  let heading: Heading | undefined;
  entries.forEach((entry, at) => {
    if (entry.type === "skip") return void outline.entries.push(entry);
    if (entry.type === "heading") {
      const isEmpty = entries.slice(at + 1).find(({ type }) => type !== "skip")?.type !== "wish";
      if (isEmpty && entry.name) outline.entries.push(skip(entry.text, "title"));
      return void (heading = entry);
    }
    const named = entry.area ? { name: entry.area, multiplier: null } : heading;
    const place = named?.name
      ? areaOf({ ...named, name: named.name.slice(0, MAX_AREA_NAME_LENGTH) })
      : undefined;
    const rooms = place?.area.multiplier ?? 1;
    const quantity = forOneRoom(entry, rooms);
    const mayBeTotal = entry.total ? quantity === null : looksLikeTotal(entry, heading, rooms);
    const doubt = isMultiplier(place?.multiplier ?? null) ? mayBeTotal && "mayBeTotal" : "noMultiplier";
    outline.entries.push({
      ...entry,
      quantity,
      ...(doubt && { quantity: null, quantityDoubt: doubt }),
      area: place?.area.name ?? "",
    });
  });
  return outline;
}

/** Null where a stated total does not divide among the rooms, or disagrees with the quantity for one. */
function forOneRoom({ quantity, total, unit }: Wish, rooms: number): number | null {
  if (!total) return quantity;
  const each = total / rooms;
  const isExact = Number.isInteger(Number((each * 10 ** decimalsIn(unit ?? "piece")).toFixed(6)));
  return isExact && (rooms === 1 || quantity === total || quantity === each) ? each : null;
}

function looksLikeTotal(
  { quantity, unit, isExact, mayBeTotal }: Wish,
  heading: Heading | undefined,
  rooms: number,
): boolean {
  if (mayBeTotal && rooms > 1) return true;
  if (isExact || heading?.isExact || rooms < MANY_ROOMS || quantity === null) return false;
  return (
    (!heading?.isPerRoom && quantity % rooms === 0) ||
    ((unit ?? "piece") === "piece" && quantity >= MANY_PIECES)
  );
}

function isMultiplier(value: number | null): boolean {
  return value === null || (Number.isInteger(value) && value >= 1 && value <= MAX_MULTIPLIER);
}
