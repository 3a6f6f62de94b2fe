import { foldCase, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Catalogue, CatalogueEntry, VariantEntry } from "./catalogue.server";
import type { Column, RowProblem, SheetRow } from "./columns";
import type { NewCodeAnswer, NewCodeAnswers } from "./questions";
import type { Stamps } from "./stamps.server";
import { isUnder } from "./structure/is-under.server";

export interface Match {
  /** Null for a new product. */
  existing: CatalogueEntry | null;
  problem?: RowProblem;
  /** The row has an unknown code or another category, and the name of this product, which is not in the sheet otherwise. */
  namesake?: { entry: CatalogueEntry; answer: NewCodeAnswer | undefined };
}

export interface Finder {
  /** By code, or without one by name. */
  products(values: SheetRow["values"]): CatalogueEntry[];
  /** The same, but a row without a code does not find a namesake in another category. */
  ofRow(line: SheetRow): CatalogueEntry[];
  variant(code: string): VariantEntry | undefined;
}

export function finderOf(catalogue: Catalogue, stamps: Stamps): Finder {
  const byId = new Map(catalogue.products.map((entry) => [entry.stored.id, entry]));
  const byCode = new Map<string, CatalogueEntry | VariantEntry>();
  const byLook = new Map<string, CatalogueEntry | VariantEntry>();
  const byName = new Map<string, CatalogueEntry[]>();
  const index = (code: string, entry: CatalogueEntry | VariantEntry): void => {
    byCode.set(foldCase(code), entry);
    byLook.set(lookOf(code), entry);
  };
  for (const entry of catalogue.products) {
    const { code, name } = entry.stored.draft;
    for (const variant of entry.variants) index(variant.code, variant);
    index(code, entry);
    const key = foldText(name);
    if (!byName.get(key)?.push(entry)) byName.set(key, [entry]);
  }

  const holderOf = (code: string): CatalogueEntry | VariantEntry | undefined => {
    // Match an exported row by its stamp, because the code may have been changed in the panel since.
    const stamp = stamps.byCode(code);
    const product = stamp && byId.get(stamp.productId);
    if (product && stamp.isOf(product.stored)) {
      const exported = stamp.variantId ? product.variants.find(({ id }) => id === stamp.variantId) : product;
      if (exported) return exported;
    }
    return byCode.size > 0 ? (byCode.get(foldCase(code)) ?? byLook.get(lookOf(code))) : undefined;
  };
  const products: Finder["products"] = ({ code, name = "" }) => {
    if (!code) return byName.get(foldText(name)) ?? [];
    const holder = holderOf(code);
    return holder && "stored" in holder ? [holder] : [];
  };
  const hasVariants = byCode.size > byId.size;
  return {
    products,
    ofRow(line) {
      const identity = identityOf(line);
      const found = products(identity);
      const category = line.values.category ?? line.sheetCategory;
      if (identity.code || !category) return found;
      const there = found.filter((entry) => isUnder(entry, category, catalogue.followPath));
      return there.length > 0 || found.length === 1 ? there : found;
    },
    variant(code) {
      const holder = hasVariants ? holderOf(code) : undefined;
      return holder && "product" in holder ? holder : undefined;
    },
  };
}

/** Finds each row's product: by code, or without one by its name and category. */
export function matchRows(
  catalogue: Catalogue,
  find: Finder,
  rows: SheetRow[],
  answers: NewCodeAnswers,
): Match[] {
  const byUnpaddedCode = new Map(
    catalogue.products.map((entry) => [entry.stored.draft.code.replace(/^0+(?=\d+$)/, ""), entry]),
  );
  const found = rows.map((line) => find.ofRow(line));
  const inSheet = new Set(found.flat());
  const codesInSheet = new Set(rows.map(({ values }) => values.code));
  const firstRowOf = new Map<string, number>();
  // A list may have one product under two headings, so such a row makes no second one, whichever comes first.
  for (const [position, line] of rows.entries()) {
    const { code, name = "" } = identityOf(line);
    if (!code && found[position]?.length === 1) firstRowOf.set(`name ${foldText(name)}`, line.row);
  }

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

    const missing = matched ? [] : find.products({ name }).filter((entry) => !inSheet.has(entry));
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
      if (firstRow)
        return refuse(t(code ? "sheet:row.repeated" : "sheet:row.repeatedName", { text, row: firstRow }));
      firstRowOf.set(identity, row);
    }
    return { existing, namesake };
  });
}

export function identityOf({ formerCode, values }: SheetRow): SheetRow["values"] {
  return formerCode ? { code: formerCode } : values;
}

/** A key that is equal for codes that look alike. */
export function lookOf(code: string): string {
  if (/^[!-~]*$/.test(code)) return code.toLowerCase();
  return foldCase(code.replace(/\p{DI}/gu, "").normalize("NFKC"))
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();
}
