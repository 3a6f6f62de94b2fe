import { inCurrency } from "~/features/catalogue/products/amounts";
import { grossOf } from "~/features/catalogue/products/gross-prices.server";
import { findLargeChange } from "~/features/catalogue/products/price-guard";
import { rowsOf } from "./apply.server";
import type { Catalogue } from "./catalogue.server";
import { missingWhenNew, problemsAt, RowChecker } from "./checks.server";
import { COLUMNS, type Column, type RowProblem, type SheetProduct } from "./columns";
import { planEnglishNames } from "./english-names.server";
import { groupRows, type Family } from "./families.server";
import { settleCurrency } from "./family-currency.server";
import { finderOf, matchRows, type Match } from "./matching.server";
import { isSameIn } from "./merge.server";
import { RowNotes } from "./notes.server";
import type { Plan, PlanInput, PlannedWrite, Planning } from "./plan";
import { resolveRow } from "./resolve.server";
import { afterEarlierImport } from "./shops/earlier-import.server";
import { structureOf } from "./structure/merge.server";
import { largeVariantChanges, planVariants, refuseFamily } from "./variant-plan.server";

/** Decides what each row would do to the catalogue. Writes nothing. */
export function planImport(catalogue: Catalogue, input: PlanInput): Plan {
  const find = finderOf(catalogue, input.stamps);
  const { families, problems } = groupRows(find, input.rows);
  const structure = structureOf(catalogue, input);
  const plan: Plan = {
    writes: [],
    unchanged: 0,
    problems,
    largeChanges: [],
    newCodes: [],
    laterEdits: [],
    unknownSpecifications: structure.specifications.unknown,
    englishNames: new Map(),
    notes: new RowNotes(),
  };
  const planning = {
    catalogue,
    input,
    plan,
    structure,
    checker: new RowChecker(catalogue.finishes, input.images),
  };
  const matches = matchRows(
    catalogue,
    find,
    families.map(({ line }) => line),
    input.newCodes,
  );
  // If none of the sheet's products exists any more, the owner is restoring them, so do not keep the deletions.
  const keepsDeletions = matches.some(({ existing }) => existing);
  afterEarlierImport(families, matches, plan.notes).forEach((family, index) =>
    planFamily(planning, family, matches[index] ?? { existing: null }, keepsDeletions),
  );
  for (const list of [plan.problems, plan.largeChanges, plan.newCodes, plan.laterEdits])
    list.sort((a, b) => a.row - b.row);
  return plan;
}

function planFamily(planning: Planning, family: Family, match: Match, keepsDeletions: boolean): void {
  const { catalogue, input, plan, checker } = planning;
  const { line, isImplied } = family;
  const { row } = line;
  const { existing, problem, namesake } = match;
  const refuse = (problems: RowProblem[]): void => refuseFamily(plan, family, problems);
  if (problem || line.problems.length > 0)
    return refuse(
      problem
        ? [{ ...problem, column: isImplied ? "parentCode" : problem.column }, ...line.problems]
        : line.problems,
    );
  if (namesake) {
    const { entry, answer } = namesake;
    const held = entry.sheet;
    const { code, category = line.sheetCategory } = line.values;
    const differing = code
      ? ({ kind: "code", stored: held.code, inSheet: code } as const)
      : ({ kind: "category", stored: held.category ?? "", inSheet: category ?? "" } as const);
    plan.newCodes.push({ row, name: held.name, ...differing, answer });
    if (!answer) return;
  }

  const stored = existing?.sheet;
  const currencyProblems = settleCurrency(family, stored?.currency ?? "TRY", planning);
  if (currencyProblems.length > 0) return refuse(currencyProblems);
  // The code only finds the product, in any letter case; its stored spelling stays.
  const unread: Column[] = existing && !namesake && !line.formerCode ? ["code"] : [];
  if (line.values.parentCode) unread.push("parentCode");
  const category = !existing && line.sheetCategory;
  if (category) plan.notes.add("sheetCategory", row);
  const resolved = resolveRow(
    category ? { ...line, values: { ...line.values, category } } : line,
    {
      existing,
      stored,
      stamp: existing ? input.stamps.of(existing.stored) : undefined,
      unread,
      pictures: (!isImplied && input.pictures.get(row)) || [],
      vatPercent: input.siteVatPercent,
      offered: stored?.finishes ?? [],
      library: catalogue.finishes,
      rates: catalogue.rates,
      structure: planning.structure,
    },
    input,
  );
  const { values, product, laterEdit } = resolved;
  if (laterEdit && (stored || keepsDeletions)) {
    plan.laterEdits.push({ ...laterEdit, name: (stored ?? product).name || product.code });
    if (!stored && input.laterEdits === "keep") return;
  }

  const hasVariants = family.variants.length + (existing?.stored.draft.variants.length ?? 0) > 0;
  const missing = existing ? [] : missingWhenNew(values, family);
  const problems =
    missing.length > 0 ? missing : [...resolved.problems, ...checker.ofProduct(product, values, hasVariants)];
  if (problems.length > 0) return refuse(problemsAt(row, problems));

  const planned = hasVariants
    ? planVariants(planning, family, match, resolved)
    : { ...resolved, variants: [] };
  if (!planned) return;
  const write: PlannedWrite = {
    product: planned.product,
    existing: existing?.stored ?? null,
    variants: planned.variants,
    grossPrices: planned.grossPrices.filter(
      (price) => grossOf(price.netKurus, price.vatPercent, existing?.grossPrices ?? []) !== price.grossKurus,
    ),
  };
  const isSame = (before: SheetProduct | undefined, after: SheetProduct): boolean =>
    before !== undefined &&
    COLUMNS.every((column) => isSameIn(column, before, after)) &&
    checker.recoloured(after).length === 0;
  if (
    !planEnglishNames(planning, rowsOf(write)) &&
    write.grossPrices.length === 0 &&
    isSame(stored, write.product) &&
    write.variants.every((variant) => isSame(variant.stored, variant.sheet))
  ) {
    plan.unchanged++;
    return;
  }
  plan.writes.push(write);
  if (hasVariants) return void plan.largeChanges.push(...largeVariantChanges(write, row, catalogue.rates));
  const largeChange = findLargeChange(
    stored && inCurrency(stored, product.currency, catalogue.rates),
    product,
  );
  if (largeChange)
    plan.largeChanges.push({
      ...largeChange,
      row,
      name: product.name,
      code: product.code,
      currency: product.currency,
    });
}
