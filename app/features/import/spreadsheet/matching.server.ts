import { foldCase, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Catalogue, CatalogueEntry } from "./catalogue.server";
import type { Column, RowProblem, SheetRow } from "./columns";
import type { NewCodeAnswer, NewCodeAnswers } from "./questions";
import type { Stamps } from "./stamps.server";

export interface Match {
  /** Null for a new product. */
  existing: CatalogueEntry | null;
  problem?: RowProblem;
  /** The row has an unknown code, and the name of this product, which is not in the sheet otherwise. */
  namesake?: { entry: CatalogueEntry; answer: NewCodeAnswer | undefined };
}

/** Finds each row's product: by code, or without one by a name that exactly one product has. */
export function matchRows(
  catalogue: Catalogue,
  rows: SheetRow[],
  stamps: Stamps,
  answers: NewCodeAnswers,
): Match[] {
  const index = <Key>(keyOf: (entry: CatalogueEntry) => Key): Map<Key, CatalogueEntry> =>
    new Map(catalogue.products.map((entry) => [keyOf(entry), entry]));
  const byId = index(({ stored }) => stored.id);
  const byCode = index(({ stored }) => foldCase(stored.draft.code));
  const byLook = index(({ stored }) => lookOf(stored.draft.code));
  const byUnpaddedCode = index(({ stored }) => stored.draft.code.replace(/^0+(?=\d+$)/, ""));
  const byName = new Map<string, CatalogueEntry[]>();
  for (const entry of catalogue.products) {
    const key = foldText(entry.stored.draft.name);
    if (!byName.get(key)?.push(entry)) byName.set(key, [entry]);
  }

  const find = ({ code, name = "" }: SheetRow["values"]): CatalogueEntry[] => {
    if (!code) return byName.get(foldText(name)) ?? [];
    // Match an exported row by its stamp, because the product's code may have been changed in the panel since.
    const stamp = stamps.byCode(code);
    const exported = stamp && byId.get(stamp.productId);
    if (exported && stamp.isOf(exported.stored)) return [exported];
    const entry = byCode.get(foldCase(code)) ?? byLook.get(lookOf(code));
    return entry ? [entry] : [];
  };
  const found = rows.map(({ values }) => find(values));
  const inSheet = new Set(found.flat());
  const codesInSheet = new Set(rows.map(({ values }) => values.code));
  const firstRowOf = new Map<string, number>();

  return rows.map(({ row, values: { code, name = "" }, problems }, position): Match => {
    const column: Column = code ? "code" : "name";
    const refuse = (message: string): Match => ({ existing: null, problem: { row, column, message } });
    if (problems.some((problem) => problem.column === column || problem.column === "code"))
      return { existing: null };
    if (!code && !name) return refuse(t("sheet:row.noIdentity"));

    const [matched, ...others] = found[position] ?? [];
    if (others.length > 0) return refuse(t("sheet:row.severalNamesakes", { total: others.length + 1 }));

    // Excel turns 00420 into 420, which would otherwise become a second product.
    const padded = code && !matched ? byUnpaddedCode.get(code)?.stored.draft.code : undefined;
    if (code && padded && !codesInSheet.has(padded))
      return refuse(t("sheet:row.lostZeros", { code, padded }));

    const missing = matched ? [] : (byName.get(foldText(name)) ?? []).filter((entry) => !inSheet.has(entry));
    const namesake =
      missing.length === 1 && missing[0]
        ? { entry: missing[0], answer: answers.rows?.[row] ?? answers.all }
        : undefined;
    const existing = matched ?? (namesake?.answer === "rename" ? namesake.entry : null);

    const identities = [
      existing ? `id ${existing.stored.id}` : "",
      matched ? "" : code ? `code ${lookOf(code)}` : `name ${foldText(name)}`,
    ].filter(Boolean);
    for (const identity of identities) {
      const firstRow = firstRowOf.get(identity);
      const text = code && !(namesake && identity.startsWith("id")) ? code : name;
      if (firstRow) return refuse(t("sheet:row.repeated", { text, row: firstRow }));
      firstRowOf.set(identity, row);
    }
    return { existing, namesake };
  });
}

/** A key that is equal for codes that look alike. */
function lookOf(code: string): string {
  return foldCase(code.replace(/\p{DI}/gu, "").normalize("NFKC"))
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();
}
