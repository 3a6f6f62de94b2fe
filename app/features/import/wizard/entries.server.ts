import type { Catalogue } from "~/features/import/spreadsheet/catalogue.server";
import {
  COLUMN_KINDS,
  COLUMNS,
  columnTitle,
  type Column,
  type RowProblem,
  type SheetProduct,
} from "~/features/import/spreadsheet/columns";
import type { Decision } from "~/features/import/spreadsheet/import.server";
import type { SheetRows } from "~/features/import/spreadsheet/rows.server";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Entry, ListName } from "./review";

const SHOWN_LENGTH = 160;
const SHOWN_BEFORE_DIFFERENCE = 40;
const SHOWN_WHEN_NEW: Column[] = ["category", "priceKurus", "discountPriceKurus", "stock"];

export type Entries = Record<ListName, Entry[]>;

export function noEntries(): Entries {
  return { refused: [], large: [], recoded: [], edited: [], updated: [], created: [], skipped: [] };
}

export function describePlan(sheet: SheetRows, { catalogue, plan }: Decision): Entries {
  const stored = new Map(catalogue.products.map((entry) => [entry.stored.id, entry]));
  const entryOf = (row: number, { name, code }: SheetProduct, details: Entry["details"]): Entry => ({
    title: name,
    subtitle: [t("admin:imports.row", { row }), code].filter(Boolean).join(" · "),
    details,
  });
  const entries: Entries = {
    ...noEntries(),
    refused: describeProblems(sheet, plan.problems),
    large: plan.largeChanges.map(({ row, product, field, fromKurus, toKurus }) =>
      entryOf(row, product, [
        {
          label: columnTitle(field === "quantityBreaks" ? "priceKurus" : field),
          before: fromKurus === null ? undefined : formatLira(fromKurus),
          text: formatLira(toKurus),
        },
      ]),
    ),
    recoded: plan.newCodes.map(({ row, code, namesake: { draft }, answer }) => ({
      title: draft.name,
      subtitle: t("admin:imports.row", { row }),
      details: [
        answer === "rename"
          ? { label: columnTitle("code"), before: draft.code, text: code }
          : { label: "", text: t(`admin:imports.codes.${answer ?? "open"}`, { code, stored: draft.code }) },
      ],
    })),
    edited: plan.laterEdits.map(({ row, stored: product, inSheet, columns }) =>
      entryOf(
        row,
        product ?? inSheet,
        product
          ? differences(catalogue, product, inSheet, columns).map(({ label, before, text }) => ({
              label,
              text: t("admin:imports.editedValue", {
                stored: before || t("admin:imports.blank"),
                inSheet: text || t("admin:imports.blank"),
              }),
            }))
          : [{ label: "", text: t("admin:imports.deletedSince") }],
      ),
    ),
    skipped: sheet.skipped.map(({ row, text }) => ({
      title: t("admin:imports.row", { row }),
      subtitle: "",
      details: [{ label: "", text: shorten(text) }],
    })),
  };
  for (const { product, existing, grossPrices } of plan.writes) {
    const before = existing && stored.get(existing.id)?.sheet;
    const details = before ? differences(catalogue, before, product, COLUMNS) : mainFacts(catalogue, product);
    entries[before ? "updated" : "created"].push({
      title: product.name,
      subtitle: product.code,
      details:
        details.length > 0
          ? details
          : grossPrices.map(({ grossKurus }) => ({
              label: t("admin:imports.choices.gross"),
              text: formatLira(grossKurus),
            })),
    });
  }
  return entries;
}

function describeProblems(sheet: SheetRows, problems: RowProblem[]): Entry[] {
  const valuesOf = new Map(sheet.rows.map(({ row, values }) => [row, values]));
  const entries = new Map<number, Entry>();
  for (const { row, column, message } of problems) {
    const { code, name } = valuesOf.get(row) ?? {};
    const entry = entries.get(row) ?? {
      title: t("admin:imports.row", { row }),
      subtitle: shorten([code, name].filter(Boolean).join(" · ")),
      details: [],
    };
    entry.details.push({ label: column ? columnTitle(column) : "", text: message });
    entries.set(row, entry);
  }
  return [...entries.values()];
}

function mainFacts(catalogue: Catalogue, product: SheetProduct): Entry["details"] {
  const facts = SHOWN_WHEN_NEW.filter((column) => product[column] !== null).map((column) => ({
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
    .filter((column) => before[column] !== after[column])
    .flatMap((column) => {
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
      const spelling = known?.name ?? name;
      return swatch && swatch !== known?.swatch ? `${spelling} (${swatch})` : spelling;
    });
    return finishes.sort().join(", ");
  }
  const value = product[column];
  const kind = COLUMN_KINDS[column];
  if (typeof value === "boolean") return t(`sheet:${kind === "status" ? "status" : "yesNo"}.${value}`);
  if (typeof value === "number") return kind === "money" ? formatLira(value) : formatNumber(value);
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
