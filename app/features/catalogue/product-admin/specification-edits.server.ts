import type { Reader } from "@database/connection";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { hasChoices, type SpecificationKind } from "~/features/catalogue/specifications/specification";
import { spellingAmong } from "~/features/catalogue/specifications/usage.server";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

export interface SpecificationEdit {
  id: number;
  /** The kind that the values were read as. None if the specification was gone by then. */
  kind?: SpecificationKind;
  values: string[];
}

export interface SpecificationEdits {
  /** A specification that is not among them keeps its values. */
  specificationEdits?: SpecificationEdit[];
}

export async function withSpecificationEdits(
  db: Reader,
  draft: ProductDraft,
  { specificationEdits: edits = [] }: SpecificationEdits,
  productId = 0,
): Promise<ProductDraft> {
  if (edits.length === 0) return draft;
  const defined = await listSpecifications(db);
  const specifications = draft.specifications.filter((each) =>
    edits.every(({ id }) => id !== each.specificationId),
  );
  for (const { id, kind, values } of edits) {
    if (values.length === 0) continue;
    const specification = defined.find((each) => each.id === id);
    if (!specification) {
      const value = excerpt(values.join(", "), 80);
      throw new Refusal(t("admin:specifications.inputs.deleted", { value }), { status: 409 });
    }
    if (specification.kind !== kind)
      throw new Refusal(t("admin:specifications.inputs.changed", { name: specification.name }), {
        status: 409,
      });

    const isStored = (value: string): boolean =>
      draft.specifications.some((each) => each.specificationId === id && each.value === value);
    const spelt =
      hasChoices(specification) && !values.every(isStored)
        ? values.map(spellingAmong(await choicesOfOthers(db, id, productId)))
        : values;
    specifications.push(...spelt.map((value) => ({ specificationId: id, value })));
  }
  return { ...draft, specifications };
}

/** Without the product's own, so that the only product with a choice can correct its spelling. */
async function choicesOfOthers(db: Reader, specificationId: number, productId: number): Promise<string[]> {
  const rows = await db
    .selectFrom("productSpecifications")
    .select("value")
    .distinct()
    .where("specificationId", "=", specificationId)
    .where("productId", "!=", productId)
    .execute();
  return rows.map(({ value }) => value);
}
