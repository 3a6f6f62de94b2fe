import { foldCase, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Catalogue, CatalogueEntry } from "./catalogue.server";
import type { Column, RowProblem } from "./columns";
import type { SheetRow } from "./rows.server";

export interface Match {
  /** Null for a new product. */
  existing: CatalogueEntry | null;
  problem?: RowProblem;
}

/** Finds each row's product: by code, or without one by a name that exactly one product has. */
export function matchRows(catalogue: Catalogue, rows: SheetRow[]): Match[] {
  const byCode = new Map(catalogue.products.map((entry) => [foldCase(entry.stored.draft.code), entry]));
  const byUnpaddedCode = new Map(
    catalogue.products.map((entry) => [entry.stored.draft.code.replace(/^0+(?=\d+$)/, ""), entry]),
  );
  const byName = new Map<string, CatalogueEntry[]>();
  for (const entry of catalogue.products) {
    const key = foldText(entry.stored.draft.name);
    const namesakes = byName.get(key);
    if (namesakes) namesakes.push(entry);
    else byName.set(key, [entry]);
  }
  const codesInSheet = new Set(rows.map(({ values }) => values.code));
  const firstRowOf = new Map<string, number>();

  return rows.map(({ row, values: { code, name }, problems }) => {
    const column: Column = code ? "code" : "name";
    const refuse = (message: string): Match => ({ existing: null, problem: { row, column, message } });
    if (problems.some((problem) => problem.column === "code")) return { existing: null };
    if (!code && !name) return refuse(t("sheet:row.noIdentity"));

    const found = code ? [byCode.get(foldCase(code))] : (byName.get(foldText(name ?? "")) ?? []);
    if (found.length > 1) return refuse(t("sheet:row.severalNamesakes", { total: found.length }));
    const existing = found[0] ?? null;

    // Excel turns 00420 into 420, which would otherwise become a second product.
    const padded = code && !existing ? byUnpaddedCode.get(code)?.stored.draft.code : undefined;
    if (code && padded && !codesInSheet.has(padded))
      return refuse(t("sheet:row.lostZeros", { code, padded }));

    const identity = existing
      ? `id ${existing.stored.id}`
      : code
        ? `code ${foldCase(code)}`
        : `name ${foldText(name ?? "")}`;
    const firstRow = firstRowOf.get(identity);
    if (firstRow) return refuse(t("sheet:row.repeated", { text: code ?? name ?? "", row: firstRow }));
    firstRowOf.set(identity, row);
    return { existing };
  });
}
