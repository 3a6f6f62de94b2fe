import { groupsOf } from "~/lib/collections";
import type { SheetRow } from "./columns";
import { identityOf, lookOf, type Finder } from "./matching.server";
import { optionsKey } from "./options.server";

/** Finds the stored product of each `parent`, which often has no code, and drops what is neither made nor stored. */
export function linkRows(find: Finder, rows: SheetRow[]): SheetRow[] {
  const linked = new Map<SheetRow, SheetRow | null>();
  const children = rows.filter(({ parent }) => parent);
  for (const variants of groupsOf(children, ({ parent }) => parent)) {
    const listed = variants[0].parent;
    if (!listed) continue;
    const parent = identified(find, listed, variants);
    const [entry] = find.products(identityOf(parent));
    const stored = new Set(entry?.variants.map(({ sheet }) => optionsKey(sheet.options)));
    linked.set(listed, parent);
    for (const line of variants) {
      const isWanted = !line.isUnmade || stored.has(optionsKey(line.values.options ?? []));
      linked.set(line, isWanted ? { ...line, parent } : null);
    }
  }
  return linked.size === 0
    ? rows
    : rows.flatMap((line) => (linked.has(line) ? (linked.get(line) ?? []) : line));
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
