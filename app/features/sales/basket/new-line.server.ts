import { finishGroups } from "~/features/catalogue/finishes/finish";
import { choiceQuery } from "~/features/catalogue/listing/choice-query";
import { productPath } from "~/features/catalogue/listing/product-path";
import type { StoredVariant } from "~/features/catalogue/products/variants.server";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { chosenFinish } from "./choice.server";
import { chosenVariant, finishesProblem, type Offered } from "./offered.server";
import type { NewLine } from "./writes.server";

export interface Wish {
  /** A code. */
  variant?: string;
  finishIds?: number[];
}

/** The product has several variants and none was named. `path` is where to choose one. */
export class ChoiceNeeded extends Refusal {
  readonly path: string;

  constructor({ slug, name, axes, finishes, translations }: Offered, finishIds: number[]) {
    super(
      t("site:basket.rules.chooseFirst", { product: name, axes: axes.map(translations.name).join(", ") }),
    );
    this.path =
      productPath(slug) +
      choiceQuery(
        null,
        finishes.filter(({ id }) => finishIds.includes(id)),
      );
  }
}

/** A line of the product's minimum. In a group of which no finish is named it takes the only or the pictured one. */
export function newLine(product: Offered, { variant: code, finishIds = [] }: Wish = {}): NewLine {
  if (!code && product.variants.length > 1) throw new ChoiceNeeded(product, finishIds);
  const variant = code ? namedVariant(product, code) : product.variants[0];
  const problem = finishesProblem(product, variant, finishIds);
  if (problem) throw new Refusal(problem);

  const photo = product.photos.find(({ fileId }) => !variant?.photoId || fileId === variant.photoId);
  const finishes = finishGroups(product.finishes, variant?.finishIds).flatMap(
    (group) =>
      group.finishes.find(({ id }) => finishIds.includes(id)) ??
      group.finishes.find(({ id }) => group.finishes.length === 1 || id === photo?.finishId) ??
      [],
  );
  return {
    productId: product.id,
    name: product.name,
    variant: chosenVariant(product, variant),
    finishes: finishes.map(chosenFinish),
    quantity: product.minQuantity,
    note: "",
    area: "",
    unit: "piece",
    isFree: 0,
  };
}

function namedVariant({ variants }: Offered, code: string): StoredVariant {
  const variant = variants.find((each) => foldCase(each.code) === foldCase(code));
  if (!variant) throw new Refusal(t("site:basket.rules.lostVariant"));
  return variant;
}
