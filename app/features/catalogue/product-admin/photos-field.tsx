import type { ReactNode } from "react";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { splitIds } from "~/lib/ids";
import { splitImageValue } from "~/lib/picture";
import { t } from "~/locales/translate";
import { useSought } from "~/ui/forms/choice-list";
import { matching, optionOf } from "~/ui/forms/choices";
import { useBoundField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { useHydrated } from "~/ui/use-hydrated";
import { finishChoice, FINISHES_IN_HTML, type FinishOption } from "./finish-options";
import { field } from "./price-fields";

/** Each photo's select repeats them. */
const OPTIONS_IN_HTML = 15;

/** Of a large library, the HTML offers the photos' own finishes, and those that were searched for or else are ticked. */
export function PhotosField({ finishes }: { finishes: FinishOption[] }): ReactNode {
  const ticked = splitIds(useBoundField("finishes").initial);
  const pictured = useBoundField(PRODUCT_PHOTOS.name).initial.map((value) => splitImageValue(value).choice);
  const sought = useSought("finishes");
  const isShortened = !useHydrated() && finishes.length > FINISHES_IN_HTML;
  const all = finishes.map(finishChoice);
  const likely = sought ? matching(all, sought) : all.filter(({ value }) => ticked.includes(value));
  const kept = new Set([...pictured, ...likely.slice(0, OPTIONS_IN_HTML).map(({ value }) => value)]);
  return (
    <>
      <ImageField
        definition={PRODUCT_PHOTOS}
        label={field("images").label}
        choice={{
          label: t("admin:products.photoFinish"),
          none: t("admin:products.photoNoFinish"),
          options: all.filter(({ value }) => !isShortened || kept.has(value)).map(optionOf),
        }}
      />
      {isShortened && pictured.length > 0 && (
        <p className="text-caption text-muted scripted:hidden">{t("admin:products.hints.photoFinish")}</p>
      )}
    </>
  );
}
