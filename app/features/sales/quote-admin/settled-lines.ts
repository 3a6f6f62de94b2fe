import { quantitiesOf } from "~/features/sales/quotes/quantities";
import { valueList } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import { withChoices } from "./line-choices";
import { listedPrice, variantOf, type Listings } from "./listing";
import { withListedPrice, withProposal } from "./proposals";
import { typedLineOf, typedPrice, typedQuantity, type LineInputs, type TypedLine } from "./typed-lines";

export interface SettledLine {
  line: TypedLine;
  /** What was chosen is not made, so the line has the nearest that is. */
  isAdjusted: boolean;
  /** Today's price, where a product with variants or breaks has another than the line. */
  listedKurus: number | null;
  costKurus: number | null;
}

/**
 * The lines after what their controls ask for. The browser does this at every keystroke and the server at every post,
 * so both modes agree. Settling a settled line changes nothing.
 */
export function settleLines(rows: LineInputs[], listings: Listings): SettledLine[] {
  const quantityOf = quantitiesOf(
    rows.map(typedLineOf).map(({ product_id, quantity }) => ({
      productId: parseId(product_id),
      multiplier: 1,
      quantity: typedQuantity(quantity) ?? 0,
    })),
  );
  return rows.map((row) => {
    const typed = typedLineOf(row);
    const listing = listings[Number(typed.product_id)];
    const chosen = { options: valueList(row.options), finishes: valueList(row.finishes) };
    const { line, isAdjusted } = listing
      ? withChoices(listing, typed, chosen)
      : { line: typed, isAdjusted: false };
    const variant = variantOf(listing, line);
    if (!listing || !variant) return { line, isAdjusted, listedKurus: null, costKurus: null };

    const quantity = quantityOf(listing.id);
    const priced = (row.reprice ? withListedPrice : withProposal)(line, variant, quantity);
    const listedKurus = listedPrice(variant, quantity);
    const varies = variant.id !== null || variant.steps.length > 1;
    return {
      line: priced,
      isAdjusted,
      listedKurus: varies && listedKurus !== typedPrice(priced.price) ? listedKurus : null,
      costKurus: variant.costKurus ?? null,
    };
  });
}
