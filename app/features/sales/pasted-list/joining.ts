import { amountOf } from "./amounts";
import { joined, type Entry, type Wish } from "./entry";
import { isColour, isTalk, plainOf, wordsIn } from "./words";

/** Of an item that is joined from several lines. */
const MAX_LENGTH = 1000;

const isCounted = ({ quantityDoubt }: Wish): boolean => quantityDoubt !== "missing";
const isNameless = ({ name, code }: Wish): boolean => name + code === "";
const namesColour = (text: string): boolean => wordsIn(plainOf(text)).some(isColour);

/** Joins what is written apart: "Kavis sandalye", "Renk: ceviz" and "40 adet" on three lines are one item. */
export function joinedUp(entries: Entry[]): Entry[] {
  const result: Entry[] = [];
  entries.forEach((entry, nth) => {
    const corrected = isCorrection(entry) ? result.findLastIndex(({ type }) => type !== "skip") : -1;
    const earlier = result[corrected];
    if (earlier?.type === "wish" && isCounted(earlier)) {
      result[corrected] = {
        ...earlier,
        ...amountOf(NaN, earlier.unit),
        text: `${earlier.text} ${entry.text}`,
        bare: undefined,
      };
      return;
    }
    const at = result.findLastIndex((each) => each.type !== "skip" || each.reason !== "chat");
    const last = result[at];
    if (
      entry.type !== "wish" ||
      last?.type !== "wish" ||
      entry.isExact ||
      last.text.length + entry.text.length > MAX_LENGTH
    ) {
      result.push(entry);
    } else if (belongTogether(last, entry, entries[nth + 1])) result[at] = together(last, entry);
    else result.push(inOtherColour(last, entry));
  });
  return result;
}

/** "Pardon, 10 olsun" and "iptal" leave the quantity before them in doubt. */
function isCorrection(entry: Entry): boolean {
  return (
    entry.type === "wish" &&
    !entry.isExact &&
    /^(yok |hayir |o |onu )?(\d+ (adet |tane )?(olsun|olacak|yapalim)|iptal)$/.test(plainOf(entry.text))
  );
}

function belongTogether(first: Wish, second: Wish, next: Entry | undefined): boolean {
  if (isNameless(second)) return !isCounted(second) || !isCounted(first);
  if (isColourAlone(second) && isCounted(second)) return !isCounted(first) && !namesColour(first.name);
  if (isCounted(second)) return false;
  const hasOwnQuantity = next?.type === "wish" && isNameless(next) && isCounted(next);
  const isItsLink = /^https?:\S+$/.test(second.name) && !/https?:/.test(first.name) && !hasOwnQuantity;
  return isItsLink || (isNameless(first) && isCounted(first));
}

function together(first: Wish, second: Wish): Wish {
  const { quantity, unit, quantityDoubt } = isCounted(first) ? first : second;
  return {
    ...first,
    quantity,
    unit,
    quantityDoubt,
    bare: second.name === "" && isCounted(first) ? first.bare : undefined,
    text: `${first.text} ${second.text}`,
    name: `${first.name} ${second.name}`.trim(),
    details: joined(first.details, second.details),
    orSkip: isCounted(first) || isCounted(second) ? undefined : first.orSkip,
  };
}

function isColourAlone({ name, code }: Wish): boolean {
  return (
    code === "" && namesColour(name) && wordsIn(plainOf(name)).every((word) => isColour(word) || isTalk(word))
  );
}

/** "30 siyah Kavis, 20 de ceviz". After an item without a colour it may only divide that, so it is left as it is. */
function inOtherColour(last: Wish, wish: Wish): Wish {
  if (!isColourAlone(wish) || !isCounted(wish) || !namesColour(last.name)) return wish;
  const thing = last.name.split(" ").filter((word) => !namesColour(word));
  return { ...wish, name: [...thing, wish.name].join(" "), bare: undefined };
}
