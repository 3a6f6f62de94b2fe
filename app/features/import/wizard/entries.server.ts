import { formatBreaks } from "~/features/catalogue/products/break-notation.server";
import { PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import type { Catalogue } from "~/features/import/spreadsheet/catalogue.server";
import {
  COLUMN_KINDS,
  columnTitle,
  isBlank,
  permittedColumns,
  specificationTitle,
  type Column,
  type RowProblem,
  type SheetProduct,
} from "~/features/import/spreadsheet/columns";
import { formatDocuments } from "~/features/import/spreadsheet/documents.server";
import type { Decision } from "~/features/import/spreadsheet/import.server";
import { formatOptions, shortOptions } from "~/features/import/spreadsheet/options.server";
import type { PlannedVariant } from "~/features/import/spreadsheet/plan";
import type { SheetRows } from "~/features/import/spreadsheet/rows.server";
import {
  changedSpecifications,
  valueIn,
} from "~/features/import/spreadsheet/structure/specifications.server";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Entry, ListName } from "./review";

const SHOWN_LENGTH = 160;
const SHOWN_BEFORE_DIFFERENCE = 40;
const SHOWN_WHEN_NEW: Column[] = [
  "category",
  "otherCategories",
  "collection",
  "priceKurus",
  "discountPriceKurus",
  "stock",
  "quantityBreaks",
  "costKurus",
  "documents",
  "specifications",
];
const VARIANT_LINES_SHOWN = 40;

export type Entries = Record<ListName, Entry[]>;

export function noEntries(): Entries {
  return { refused: [], large: [], recoded: [], edited: [], updated: [], created: [], skipped: [] };
}

/** A new currency converts the stored cost too, so even a file without costs may change one. */
export function describePlan(sheet: SheetRows, { catalogue, plan }: Decision, withCosts: boolean): Entries {
  const permitted = permittedColumns(!withCosts);
  const isPermitted = (column: Column): boolean => permitted.includes(column);
  const stored = new Map(catalogue.products.map((entry) => [entry.stored.id, entry]));
  const entryOf = (row: number, name: string, code: string, details: Entry["details"]): Entry => ({
    title: name,
    subtitle: [t("admin:imports.row", { row }), code].filter(Boolean).join(" · "),
    details,
  });
  const entries: Entries = {
    ...noEntries(),
    refused: describeProblems(sheet, plan.problems),
    large: plan.largeChanges.map(({ row, name, code, field, fromKurus, toKurus, currency }) =>
      entryOf(row, name, code, [
        {
          label: columnTitle(field),
          before: fromKurus === null ? undefined : formatMoney(fromKurus, currency),
          text: formatMoney(toKurus, currency),
        },
      ]),
    ),
    recoded: plan.newCodes.map(({ row, name, kind, stored: held, inSheet, answer }) => ({
      title: name,
      subtitle: t("admin:imports.row", { row }),
      details: [
        {
          label: columnTitle(kind === "category" ? kind : "code"),
          text: t("admin:imports.editedValue", { stored: held, inSheet }),
        },
        ...(answer ? [{ label: "", text: t(`admin:imports.namesakeAnswers.${answer}`) }] : []),
      ],
    })),
    edited: plan.laterEdits.map(({ row, name, stored: product, inSheet, columns }) =>
      entryOf(
        row,
        name,
        (product ?? inSheet).code,
        product
          ? differences(catalogue, product, inSheet, columns.filter(isPermitted)).map(
              ({ label, before, text }) => ({
                label,
                text: t("admin:imports.editedValue", {
                  stored: before || t("admin:imports.blank"),
                  inSheet: text || t("admin:imports.blank"),
                }),
              }),
            )
          : [{ label: "", text: t("admin:imports.deletedSince") }],
      ),
    ),
    skipped: sheet.skipped.map(({ row, text }) => ({
      title: t("admin:imports.row", { row }),
      subtitle: "",
      details: [{ label: "", text: shorten(text) }],
    })),
  };
  for (const { product, existing, grossPrices, variants } of plan.writes) {
    const before = existing && stored.get(existing.id)?.sheet;
    // Variants that it already has show their own prices and stock.
    const isOwn = (column: Column): boolean =>
      variants.length === 0 ||
      existing?.draft.variants.length === 0 ||
      !PLAIN_FIELDS.some((summed) => summed === column);
    const details = [
      ...(before
        ? differences(catalogue, before, product, permitted.filter(isOwn))
        : mainFacts(catalogue, product, SHOWN_WHEN_NEW.filter(isPermitted).filter(isOwn))),
      ...variantDetails(catalogue, variants, permitted, Boolean(before)),
    ];
    entries[before ? "updated" : "created"].push({
      title: product.name,
      subtitle: product.code,
      details:
        details.length > 0
          ? details
          : grossPrices.map(({ grossKurus }) => ({
              label: t("admin:imports.choices.gross"),
              text: formatMoney(grossKurus, product.currency),
            })),
    });
  }
  return entries;
}

function describeProblems(sheet: SheetRows, problems: RowProblem[]): Entry[] {
  const valuesOf = new Map(sheet.rows.map(({ row, values }) => [row, values]));
  const entries = new Map<number, Entry>();
  for (const { row, column, title, message } of problems) {
    const { code, name, parentCode, options = [] } = valuesOf.get(row) ?? {};
    const entry = entries.get(row) ?? {
      title: t("admin:imports.row", { row }),
      subtitle: shorten([code ?? parentCode, name, shortOptions(options)].filter(Boolean).join(" · ")),
      details: [],
    };
    entry.details.push({ label: title ?? (column ? columnTitle(column) : ""), text: message });
    entries.set(row, entry);
  }
  return [...entries.values()];
}

/** A line for each new variant, and for each value that changes in the others. */
function variantDetails(
  catalogue: Catalogue,
  variants: PlannedVariant[],
  permitted: Column[],
  isUpdate: boolean,
): Entry["details"] {
  const details = variants.flatMap(({ sheet, stored }): Entry["details"] => {
    if (stored) {
      const changes = differences(
        catalogue,
        stored,
        sheet,
        permitted.filter((column) => column !== "currency"),
      );
      const name = shortOptions(stored.options);
      return changes.length > 1
        ? [{ label: name, text: "" }, ...changes.map((change) => ({ ...change, isNested: true }))]
        : changes.map((change) => ({ ...change, label: `${name} · ${change.label}` }));
    }
    const shown = SHOWN_WHEN_NEW.filter((column) => permitted.includes(column));
    const facts = mainFacts(catalogue, sheet, sheet.active ? shown : [...shown, "active"]);
    const [price, ...others] = facts;
    const name = shortOptions(sheet.options);
    return [
      {
        label: isUpdate ? t("admin:imports.newVariant", { name }) : name,
        text: [price?.text, ...others.map(({ label, text }) => `${label}: ${text}`)].join(" · "),
      },
    ];
  });
  const hidden = details.length - VARIANT_LINES_SHOWN;
  if (hidden <= 1) return details;
  return [
    ...details.slice(0, VARIANT_LINES_SHOWN),
    { label: "", text: t("admin:imports.moreVariantLines", { total: hidden }) },
  ];
}

function mainFacts(catalogue: Catalogue, product: SheetProduct, columns: Column[]): Entry["details"] {
  const facts = columns
    .filter((column) => !isBlank(product[column]))
    .map((column) => ({
      label: columnTitle(column),
      text: textOf(catalogue, product, column),
    }));
  return product.images.length > 0
    ? [...facts, { label: columnTitle("images"), text: photoCount(product) }]
    : facts;
}

function differences(
  catalogue: Catalogue,
  before: SheetProduct,
  after: SheetProduct,
  columns: Column[],
): Entry["details"] {
  return columns
    .filter((column) => before[column] !== after[column] || before.currency !== after.currency)
    .flatMap((column) => {
      if (column === "specifications")
        return changedSpecifications(before[column], after[column]).map((name) => ({
          label: specificationTitle(name),
          before: shorten(valueIn(before[column], name)),
          text: shorten(valueIn(after[column], name)),
        }));
      const [old, next] = [textOf(catalogue, before, column), textOf(catalogue, after, column)];
      if (old === next || (column === "category" && foldText(old) === foldText(next))) return [];
      const label = columnTitle(column);
      if (column === "images") return [{ label, before: photoCount(before), text: photoCount(after) }];
      // Two long texts may differ only near their ends.
      const from = Math.max(old.length, next.length) > SHOWN_LENGTH ? startNearDifference(old, next) : 0;
      return [{ label, before: shorten(old, from), text: shorten(next, from) }];
    });
}

function textOf(catalogue: Catalogue, product: SheetProduct, column: Column): string {
  if (column === "images")
    return product.images.map(({ file, finish }) => `${file}|${foldText(finish ?? "")}`).join();
  if (column === "finishes") {
    const finishes = product.finishes.map(({ name, swatch }) => {
      const known = catalogue.finishes.get(foldText(name));
      const spelling = known?.label ?? name;
      return swatch && swatch !== known?.swatch ? `${spelling} (${swatch})` : spelling;
    });
    return finishes.sort().join(", ");
  }
  if (column === "otherCategories") return product.otherCategories.toSorted().join(", ");
  if (column === "specifications")
    return shorten(product.specifications.map(({ name, value }) => `${name}: ${value}`).join(" · "));
  if (column === "documents") return formatDocuments(product.documents).join(", ");
  if (column === "options") return formatOptions(product.options);
  if (column === "quantityBreaks") return formatBreaks(product.quantityBreaks);
  const value = product[column];
  const kind = COLUMN_KINDS[column];
  if (typeof value === "boolean") return t(`sheet:${kind === "status" ? "status" : "yesNo"}.${value}`);
  if (typeof value === "number")
    return kind === "money" ? formatMoney(value, product.currency) : formatNumber(value);
  return Array.isArray(value) ? value.join(kind === "lines" ? " / " : ", ") : (value ?? "");
}

function photoCount({ images }: SheetProduct): string {
  return t("admin:imports.photoCount", { total: images.length });
}

function startNearDifference(old: string, next: string): number {
  let index = 0;
  while (index < old.length && old[index] === next[index]) index++;
  return Math.max(0, index - SHOWN_BEFORE_DIFFERENCE);
}

function shorten(text: string, from = 0): string {
  const end = from + SHOWN_LENGTH;
  return `${from > 0 ? "…" : ""}${text.slice(from, end)}${text.length > end ? "…" : ""}`;
}
