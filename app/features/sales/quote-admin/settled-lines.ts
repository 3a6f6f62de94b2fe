import { withPicks, type Role } from "~/features/sales/quotes/options";
import { breakQuantitiesOf } from "~/features/sales/quotes/quantities";
import type { PricedLine } from "~/features/sales/quotes/totals";
import type { Rates } from "~/lib/exchange";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { withChoices } from "./line-choices";
import { listedPrice, variantOf, type Listings } from "./listing";
import { withListedPrice, withProposal } from "./proposals";
import {
  pricedLineOf,
  roleOf,
  typedLineOf,
  typedMultiplier,
  typedPrice,
  type Pricing,
  type TypedLine,
} from "./typed-lines";
import { basisOf, tidied, withLine, type Row, type Worksheet } from "./worksheet/worksheet";

export interface SettledLine extends PricedLine {
  row: Row;
  productId: number | null;
  area: string;
  role: Role;
  /** Today's price, where a product with variants or breaks has another than the line. */
  listedKurus: number | null;
  costKurus: number | null;
}

export interface Settled {
  sheet: Worksheet;
  lines: SettledLine[];
}

const readings = new WeakMap<TypedLine, PricedLine>();

/**
 * The worksheet after what its controls ask for. The browser does this at every keystroke and the server at every post,
 * so both modes agree. A row that needs no change stays the same object, which is what spares it a redraw.
 */
export function settle(typed: Worksheet, listings: Listings, rates: Rates): Settled {
  const basis = basisOf(typed.inputs, rates);
  const taxed = typed.rows.map((row) =>
    basis.exportTerms && row.line.vat !== "0" ? withLine(row, { vat: "0" }) : row,
  );
  const sheet = tidied({ ...typed, rows: taxed });
  const multipliers = new Map(sheet.areas.map((area) => [area.key, typedMultiplier(area)]));
  const placed = withPicks(
    sheet.rows.map((row) => ({
      row,
      productId: parseId(row.line.product_id),
      area: row.line.area,
      role: roleOf(row.line),
      quantity: readingOf(row.line, basis).quantity,
      multiplier: multipliers.get(row.line.area) ?? 1,
    })),
  );
  const quantities = breakQuantitiesOf(placed);
  const lines = placed.map((place, index): SettledLine => {
    const { productId, area, role, quantity, multiplier, isLeftOut } = place;
    const { row, listedKurus, costKurus } = settleRow(place.row, listings, quantities[index] ?? 0, basis);
    const { unitKurus, discountSteps, vatPercent } = readingOf(row.line, basis);
    return {
      row,
      productId,
      area,
      role,
      quantity,
      multiplier,
      isLeftOut,
      unitKurus,
      discountSteps,
      vatPercent,
      listedKurus,
      costKurus,
    };
  });
  return { sheet: { ...sheet, rows: lines.map(({ row }) => row) }, lines };
}

function settleRow(
  typed: Row,
  listings: Listings,
  quantity: number,
  pricing: Pricing,
): Pick<SettledLine, "row" | "listedKurus" | "costKurus"> {
  const listing = listings[Number(typed.line.product_id)];
  if (!listing) return { row: typed, listedKurus: null, costKurus: null };
  const { options, finishes, reprice } = typed.line;
  let row = typed;
  if (options || finishes || reprice) {
    const { line, isAdjusted } = withChoices(listing, typedLineOf(typed.line), {
      options: options ?? [],
      finishes: finishes ?? [],
    });
    const errors = isAdjusted
      ? { ...typed.errors, variant: [t("admin:quotes.line.adjusted")] }
      : typed.errors;
    row = { ...typed, line, errors };
  }
  const variant = variantOf(listing, row.line);
  if (!variant) return { row, listedKurus: null, costKurus: null };

  const line = (reprice ? withListedPrice : withProposal)(row.line, variant, quantity, pricing);
  if (line.price !== row.line.price || line.proposals !== row.line.proposals) row = { ...row, line };
  const listedKurus = listedPrice(variant, quantity);
  const varies = variant.id !== null || variant.steps.length > 1;
  return {
    row,
    listedKurus: varies && listedKurus !== typedPrice(line.price, pricing) ? listedKurus : null,
    costKurus: variant.costKurus ?? null,
  };
}

function readingOf(line: TypedLine, pricing: Pricing): PricedLine {
  const reading = readings.get(line) ?? pricedLineOf(line, pricing);
  readings.set(line, reading);
  return reading;
}
