import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { ProductFacts } from "./product";

type Measure = "widthCm" | "depthCm" | "heightCm" | "seatHeightCm" | "weightKg";
type Specified = Pick<ProductFacts, Measure | "material" | "stackable" | "outdoor" | "leadTimeDays">;

/** Labels and values of what is known about a product's build. */
export function specificationsOf(product: Specified): [string, string][] {
  const measure = (key: Measure, unit: string): [string, string] => {
    const value = product[key];
    return [t(`specs.${key}`), value === null ? "" : `${formatNumber(value)} ${unit}`];
  };
  const rows: [string, string][] = [
    measure("widthCm", "cm"),
    measure("depthCm", "cm"),
    measure("heightCm", "cm"),
    measure("seatHeightCm", "cm"),
    measure("weightKg", "kg"),
    [t("specs.material"), product.material],
    [t("traits.stackable"), product.stackable ? t("yes") : ""],
    [t("traits.outdoor"), product.outdoor ? t("yes") : ""],
    [t("specs.leadTime"), product.leadTimeDays ? t("specs.workingDays", { days: product.leadTimeDays }) : ""],
  ];
  return rows.filter(([, value]) => value !== "");
}
