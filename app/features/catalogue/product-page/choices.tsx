import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ChoiceRow } from "./choice-row";
import type { PublicProduct } from "./queries.server";
import type { ProductView } from "./use-product-view";

const NOTICE = "rounded-lg border-l-3 border-accent bg-wash px-3 py-2 text-sm";

/** A row for each axis, then one for each group of finishes. */
export function Choices({ product, view }: { product: PublicProduct; view: ProductView }): ReactNode {
  const { variants, finishGroups } = product;
  return (
    // A tap would otherwise be taken as a change to the variant that is being left.
    <div
      className={clsx("transition-opacity", view.isChanging && "pointer-events-none opacity-60 delay-150")}
    >
      {product.isVariantGone && (
        <p role="alert" className={`${NOTICE} mt-3`}>
          {t("site:product.variantGone")} {variants && t("site:product.chooseAnother")}
        </p>
      )}
      {variants?.axes.map(({ name, chosen, values }) => (
        <ChoiceRow
          key={name}
          title={name}
          choices={values.map(({ value, code, changes }) => ({
            name: value,
            note: changes && t("site:product.comesWith", { values: changes }),
            isChosen: value === chosen,
            link: view.linkToVariant(code),
          }))}
        />
      ))}
      {finishGroups.map(({ name, finishes }) => {
        const dropped = view.dropped.find(({ group }) => group === name);
        return (
          <ChoiceRow
            key={name}
            title={name || t("site:product.finish")}
            hidesTitle={!variants && !name && finishGroups.length === 1}
            choices={finishes.map((finish) => ({
              name: finish.name,
              swatch: finish.swatch,
              photo: finish.photo,
              isChosen: view.finishes.includes(finish),
              link: view.linkToFinish(finish),
            }))}
          >
            {dropped && (
              <p role="alert" className={`${NOTICE} mb-2 print:hidden`}>
                {t("site:product.finishDropped", { finish: dropped.name })}
              </p>
            )}
          </ChoiceRow>
        );
      })}
    </div>
  );
}
