import type { ReactNode } from "react";
import { MAX_AXIS_LENGTH } from "~/features/catalogue/products/variant";
import { SHAPE_ANSWERS, type ListShape } from "~/features/import/spreadsheet/shapes/shape";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import { Radios } from "./choice-controls";

export function ShapeQuestion({ shape, children }: { shape: ListShape; children: ReactNode }): ReactNode {
  const { axes, prices, priceAxis, variants } = shape;
  const hasPrices = prices.length > 0;
  return (
    <Callout
      tone={variants === "no" && hasPrices ? "attention" : "info"}
      title={t("admin:imports.shape.title")}
    >
      {axes.length > 0 && <p>{t("admin:imports.shape.rows", { titles: axes.join(", ") })}</p>}
      {hasPrices && <p>{t("admin:imports.shape.matrix", { titles: prices.join(", ") })}</p>}
      <div className="max-w-xl space-y-3 pt-2">
        <Radios
          name="variants"
          legend={t("admin:imports.shape.legend")}
          options={SHAPE_ANSWERS.map((value) => ({ value, label: t(`admin:imports.shape.${value}`) }))}
          chosen={variants}
          hint={t(
            `admin:imports.shape.${variants === "yes" ? "yesHint" : hasPrices ? "onePrice" : "noHint"}`,
          )}
        />
        {hasPrices && variants === "yes" && (
          <div>
            <label htmlFor="price-axis" className="mb-1.5 block font-semibold">
              {t("admin:imports.shape.priceAxis")}
            </label>
            <input
              type="text"
              id="price-axis"
              name="price_axis"
              autoComplete="off"
              maxLength={MAX_AXIS_LENGTH}
              defaultValue={priceAxis}
              aria-describedby="price-axis-hint"
              className="control max-w-xs"
            />
            <p id="price-axis-hint" className="mt-2 text-caption text-muted">
              {t("admin:imports.shape.priceAxisHint")}
            </p>
          </div>
        )}
        {children}
      </div>
    </Callout>
  );
}
