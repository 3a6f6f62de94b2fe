import { readCatalogue } from "~/features/sales/quotes/catalogue-lines.server";
import { convert, type Rates } from "~/lib/exchange";
import { parseId } from "~/lib/ids";
import { formatAmount } from "~/lib/money";
import { splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { textField } from "~/platform/forms/body.server";
import { variantOf } from "./listing";
import { readListings } from "./listings.server";
import { typedPrice } from "./typed-lines";
import { basisOf, editInputs, withLine, type Worksheet } from "./worksheet/worksheet";

/**
 * Takes the editor's selects `next_currency` and `next_kind`. Null unless one of them differs from what the prices are in.
 * A price that follows the catalogue is read from it again, so that €89 is never converted twice.
 */
export async function rebased(
  app: App,
  sheet: Worksheet,
  posted: FormData,
  rates: Rates,
): Promise<Worksheet | null> {
  const from = basisOf(sheet.inputs, rates);
  const kind = textField(posted, "next_kind");
  const inputs = {
    currency: textField(posted, "next_currency") || from.currency,
    is_export: kind === "export" || (kind === "" && from.exportTerms) ? "on" : "",
  };
  const to = basisOf(inputs, rates);
  const [isConverted, isRetaxed] = [to.currency !== from.currency, to.exportTerms !== from.exportTerms];
  if (!isConverted && !isRetaxed) return null;
  const { products, vatPercent } = await readCatalogue(
    app.db.read,
    sheet.rows.flatMap(({ line }) => parseId(line.product_id) ?? []),
    to,
  );
  const converted = (text: string): string => {
    const { amount, currency } = splitCurrency(text);
    if (currency === to.currency) return amount;
    const kurus = typedPrice(text, from);
    return kurus === null || (currency ?? from.currency) !== from.currency
      ? text
      : formatAmount(convert(kurus, from.currency, to.currency, rates));
  };
  const listings = await readListings(
    app,
    sheet.rows.map(({ line }) => parseId(line.product_id)),
    false,
    to,
  );
  const rows = sheet.rows.map((row) => {
    const { product_id: productId, price, proposals, vat, domestic_vat: domesticVat } = row.line;
    const listedVat = String(products.get(Number(productId))?.draft.vatPercent ?? vatPercent);
    const follows =
      proposals !== "" && Boolean(variantOf(listings[Number(productId)], row.line)?.steps.length);
    return withLine(row, {
      ...(isConverted && { price: converted(price), proposals: "", reprice: follows }),
      ...(isRetaxed &&
        (to.exportTerms ? { domestic_vat: vat } : { vat: domesticVat || listedVat, domestic_vat: "" })),
    });
  });
  const { discount, discount_kind: discountKind } = sheet.inputs;
  const notices = [
    isConverted && t("admin:quotes.basis.converted", { currency: to.currency }),
    isRetaxed && t(to.exportTerms ? "admin:quotes.basis.untaxed" : "admin:quotes.basis.taxed"),
  ];
  return {
    ...editInputs(sheet, {
      ...inputs,
      currency: to.currency,
      discount: isConverted && discountKind === "amount" ? converted(discount) : discount,
    }),
    rows,
    notice: notices.filter(Boolean).join(" "),
  };
}
