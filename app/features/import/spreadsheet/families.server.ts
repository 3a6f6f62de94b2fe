import { t } from "~/locales/translate";
import type { CatalogueEntry, VariantEntry } from "./catalogue.server";
import { PRODUCT_COLUMNS, type Column, type RowProblem, type SheetRow } from "./columns";
import { withOnly } from "./later-edits.server";
import { linkRows } from "./linked-rows.server";
import { identityOf, lookOf, type Finder } from "./matching.server";

export interface VariantRow {
  line: SheetRow;
  /** The stored variant that has its code. */
  coded: VariantEntry | undefined;
}

/** A product's row with the rows of its variants, wherever in the sheet they stand. */
export interface Family {
  line: SheetRow;
  /** The product has no row of its own, so `line` is made from its first variant's. */
  isImplied: boolean;
  variants: VariantRow[];
}

export function groupRows(find: Finder, rows: SheetRow[]): { families: Family[]; problems: RowProblem[] } {
  const families: Family[] = [];
  const variantRows: VariantRow[] = [];
  for (const line of linkRows(find, rows)) {
    const { code = "", parentCode, options } = line.values;
    const coded = code ? find.variant(code) : undefined;
    // Some lists repeat a plain product's own code as its parent.
    if (line.parent || coded || options || (parentCode && lookOf(parentCode) !== lookOf(code)))
      variantRows.push({ line, coded });
    else families.push({ line, isImplied: false, variants: [] });
  }
  const problems: RowProblem[] = [];
  if (variantRows.length === 0) return { families, problems };

  const byCode = new Map<string, Family>();
  const byEntry = new Map<CatalogueEntry | undefined, Family>();
  const remember = (family: Family): Family => {
    const { values } = family.line;
    const [entry, ...others] = find.products(identityOf(family.line));
    if (values.code && !byCode.has(lookOf(values.code))) byCode.set(lookOf(values.code), family);
    if (entry && others.length === 0 && !byEntry.has(entry)) byEntry.set(entry, family);
    return family;
  };
  families.forEach(remember);
  const byLine = new Map<SheetRow | undefined, Family>(families.map((family) => [family.line, family]));

  const firstRowOf = new Map<string, number>();
  for (const { line } of variantRows.toReversed()) {
    const { code, parentCode = "" } = line.values;
    if (code && lookOf(code) !== lookOf(parentCode)) firstRowOf.set(lookOf(code), line.row);
  }

  function codeProblem({ line: { row, values, parent }, coded }: VariantRow): string | null {
    const { code, parentCode = "" } = values;
    if (!code) return null;
    const look = lookOf(code);
    if (!coded && look === lookOf(parentCode)) return t("sheet:variants.parentsCode");
    const [product] = coded ? [] : find.products({ code });
    if (product && product.stored.draft.code !== parent?.formerCode)
      return t("admin:variantRules.codeTaken", { code, name: product.stored.draft.name });
    const otherRow = byCode.get(look)?.line.row ?? firstRowOf.get(look) ?? row;
    return otherRow === row ? null : t("sheet:row.repeated", { text: code, row: otherRow });
  }

  function familyOf({ line, coded }: VariantRow): Family | [Column, string] {
    const { parentCode } = line.values;
    const listed = byLine.get(line.parent) ?? (parentCode && byCode.get(lookOf(parentCode)));
    if (listed) return listed;
    const entry = parentCode ? find.products({ code: parentCode })[0] : coded?.product;
    const code = parentCode ?? entry?.stored.draft.code;
    if (!code) return ["parentCode", t("sheet:variants.noParent")];
    if (!entry && (find.variant(code) || firstRowOf.has(lookOf(code))))
      return ["parentCode", t("sheet:variants.nested", { code })];
    const known = byEntry.get(entry);
    if (known) return known;
    const values = { ...(entry ? {} : withOnly(line.values, PRODUCT_COLUMNS)), code };
    const implied = remember({
      line: { row: line.row, values, problems: [] },
      isImplied: true,
      variants: [],
    });
    families.push(implied);
    return implied;
  }

  for (const variant of variantRows) {
    const { row, problems: unread } = variant.line;
    const family = familyOf(variant);
    if (Array.isArray(family)) {
      problems.push(...(unread.length > 0 ? unread : [{ row, column: family[0], message: family[1] }]));
      continue;
    }
    const message = codeProblem(variant);
    const line = message && {
      ...variant.line,
      problems: [{ row, column: "code" as const, message }, ...unread],
    };
    family.variants.push(line ? { ...variant, line } : variant);
  }
  return { families: families.sort((a, b) => a.line.row - b.line.row), problems };
}
