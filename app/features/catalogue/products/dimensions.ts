import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { ProductFacts } from "./product";

const SIDES = ["widthCm", "depthCm", "heightCm"] as const;

/** "G 48 × D 52 × Y 86 cm", with the sides that are known. */
export function dimensionsText(product: Pick<ProductFacts, (typeof SIDES)[number]>): string {
  const sides = SIDES.flatMap((side) => {
    const length = product[side];
    return length ? `${t(`sides.${side}`)} ${formatNumber(length)}` : [];
  });
  return sides.length > 0 ? `${sides.join(" × ")} ${t("units.cm")}` : "";
}
