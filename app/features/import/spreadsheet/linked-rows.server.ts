import { groupsOf } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";
import type { SheetProduct, SheetRow } from "./columns";
import { lookOf, type Finder } from "./matching.server";
import { isAbout, optionsKey } from "./options.server";

/** Finds the stored product of each `parent`, which often has no code, and drops what is neither made nor stored. */
export function linkRows(find: Finder, rows: SheetRow[]): SheetRow[] {
  const linked = new Map<SheetRow, SheetRow | null>();
  const children = rows.filter(({ parent }) => parent);
  for (const variants of groupsOf(children, ({ parent }) => parent)) {
    const listed = variants[0].parent;
    if (!listed) continue;
    const found = identified(find, listed, variants);
    const [entry] = find.ofRow(found);
    const plain = entry?.variants.length === 0 ? entry.sheet : undefined;
    const parent = plain ? withoutFormerChoices(found, plain, variants) : found;
    const stored = new Set(entry?.variants.map(({ sheet }) => optionsKey(sheet.options)));
    linked.set(listed, parent);
    for (const line of variants) {
      const isWanted = !line.isUnmade || stored.has(optionsKey(line.values.options ?? []));
      linked.set(line, isWanted ? { ...(plain ? withFinishPhoto(line, plain) : line), parent } : null);
    }
  }
  return linked.size === 0
    ? rows
    : rows.flatMap((line) => (linked.has(line) ? (linked.get(line) ?? []) : line));
}

/** A plain product gave as finishes and features what its variants now offer, and would offer it twice. */
function withoutFormerChoices(line: SheetRow, stored: SheetProduct, variants: SheetRow[]): SheetRow {
  const axes = variants[0]?.values.options?.map(({ axis }) => `${foldText(axis)}: `) ?? [];
  const colours = new Set(variants.flatMap(coloursOf));
  const finishes = stored.finishes.filter(({ name }) => !colours.has(foldText(name)));
  const features = stored.features.filter(
    (feature) => !axes.some((axis) => foldText(feature).startsWith(axis)),
  );
  const values = {
    ...(finishes.length < stored.finishes.length && { finishes }),
    ...(features.length < stored.features.length && { features }),
  };
  return { ...line, values: { ...values, ...line.values } };
}

function withFinishPhoto(line: SheetRow, stored: SheetProduct): SheetRow {
  const photo = stored.images.find(({ finish }) => finish && coloursOf(line).includes(foldText(finish)));
  return photo ? { ...line, values: { images: [photo], ...line.values } } : line;
}

function coloursOf({ values: { options = [] } }: SheetRow): string[] {
  return options.flatMap(({ axis, value }) => (isAbout(axis, "colour") ? foldText(value) : []));
}

function identified(find: Finder, line: SheetRow, variants: SheetRow[]): SheetRow {
  const { code } = line.values;
  if (code && find.products({ code }).length > 0) return line;
  const withCode = (stored: string): SheetRow => ({ ...line, values: { ...line.values, code: stored } });
  const codes = variants.flatMap(({ values }) => values.code || []);
  const [sibling] = (code ? [code] : codes).flatMap((each) => find.variant(each) ?? []);
  if (sibling) return withCode(sibling.product.stored.draft.code);

  // It may have come in before as a plain product, under the code of one of its variants.
  const [earlier, ...others] = new Set(
    [...codes, ...(line.otherCodes ?? [])].flatMap((each) => find.products({ code: each })),
  );
  if (!earlier || others.length > 0) return line;
  const formerCode = earlier.stored.draft.code;
  if (codes.some((each) => lookOf(each) === lookOf(formerCode)))
    return { ...withCode(code ?? ""), formerCode };
  return withCode(formerCode);
}
