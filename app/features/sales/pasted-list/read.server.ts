import { setImmediate as nextTurn } from "node:timers/promises";
import { deserialize } from "node:v8";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { runForVisitor } from "~/platform/tasks/visitor-queue.server";
import { MISSING } from "./amounts";
import { cutTo, joined, type Entry, type Wish } from "./entry";
import { assertWithin, MEGABYTE } from "./limits";
import { openMatcher } from "./matcher.server";
import { outlineOf } from "./outline";
import type { Amount, Audience, ListItem, ListReading, Match } from "./reading";
import { pastedSheetTask } from "./tasks.server";
import { entriesOfText } from "./text";

/** Of the writer's words, where they are only shown. */
const SHOWN_LENGTH = 1000;

type Matcher = Awaited<ReturnType<typeof openMatcher>>;

/** Throws a `Refusal` past a limit. */
export function readPastedText(app: App, text: string, audience: Audience): Promise<ListReading> {
  return readEntries(app, entriesOfText(text), audience);
}

/** A CSV or XLSX file. Throws a `Refusal` past a limit, and for a file that cannot be read. */
export async function readUploadedSheet(app: App, bytes: Buffer, audience: Audience): Promise<ListReading> {
  assertWithin("bytes", bytes.length / MEGABYTE);
  const entries = await runForVisitor(
    app,
    pastedSheetTask,
    bytes.toString("base64"),
    t("paper:schedule.busy"),
  );
  return readEntries(app, deserialize(Buffer.from(entries, "base64")) as Entry[], audience);
}

async function readEntries(app: App, source: Iterable<Entry>, audience: Audience): Promise<ListReading> {
  const all: Entry[] = [];
  for (const entry of source) {
    assertWithin("rows", all.push(entry));
    await nextTurn();
  }
  const { areas, entries } = outlineOf(all);
  assertWithin("lines", entries.filter((entry) => entry.type === "wish" && !entry.orSkip).length);

  const reading: ListReading = { areas: [], items: [], skipped: [] };
  const matcher = await openMatcher(app, audience);
  for (const entry of entries) {
    const text = cutTo(entry.text, SHOWN_LENGTH);
    if (entry.type === "skip") {
      reading.skipped.push({ text, reason: entry.reason });
      continue;
    }
    await nextTurn();
    const item = await itemOf({ ...entry, text }, matcher);
    if (entry.orSkip && !namesProduct(item.match)) reading.skipped.push({ text, reason: entry.orSkip });
    else assertWithin("lines", reading.items.push(item));
  }
  return { ...reading, areas: areas.filter(({ name }) => reading.items.some(({ area }) => area === name)) };
}

function namesProduct({ kind, candidates: [first] }: Match): boolean {
  return kind === "products" ? !first?.doubts.length : kind !== "none";
}

async function itemOf(wish: Wish & { area: string }, matcher: Matcher): Promise<ListItem> {
  const { text, area, code, details, dimensions, description, role, bare, isExact } = wish;
  const seek = (name: string): ReturnType<Matcher> =>
    matcher({ code, words: joined(name, details, isExact ? "" : dimensions), note: wish.note, isExact });

  const { quantity, unit, quantityDoubt } = wish;
  let amount: Amount = { quantity, unit, quantityDoubt };
  let name = wish.name;
  // "SND 101" and "Hale masa 110" have no quantity, and "Kavis sandalye 40" has.
  let found = bare && (await seek(bare.whole));
  if (bare && found?.by[bare.yieldsTo].includes(bare.number)) [amount, name] = [MISSING, bare.whole];
  else found = await seek(name);
  const { kind, candidates, hasMore } = found;

  const own = (isExact ? name || code : joined(code, name)) || details || text;
  const { max } = PRODUCT_FIELDS.name;
  const note = joined(
    own.length > max ? `…${own.slice(max - 1)}` : "",
    own === details ? "" : details,
    wish.note,
  );
  return {
    ...amount,
    text,
    name: cutTo(own, max),
    area,
    note: cutTo(note, MAX_LINE_NOTE_LENGTH),
    dimensions,
    description,
    role,
    match: { kind, candidates, hasMore },
  };
}
