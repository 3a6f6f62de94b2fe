import { flag } from "@database/tables";
import { listIds, sampleProducts } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { touchProducts, writeProducts } from "~/features/catalogue/products/writes.server";
import {
  hasChoices,
  type Specification,
  type SpecificationDraft,
} from "~/features/catalogue/specifications/specification";
import { listUsedChoices } from "~/features/catalogue/specifications/usage.server";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { writeOrder } from "~/platform/ordering.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { convertValues, valuesOf, type Revalued } from "./conversion.server";
import { findSpecification, productIdsWith } from "./queries.server";

export interface ChoiceRename {
  from: string;
  to: string;
  /** The owner has agreed to a merge, should `to` be another choice. */
  merge: boolean;
}

export function createSpecification(app: App, actor: Actor, draft: SpecificationDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "specifications.created",
    subjectId: await writeSpecification(change, draft),
    label: draft.name,
  }));
}

/** Whether products' search words and open editors are affected. */
export function reachesProducts(stored: Specification, { name, kind, unit }: SpecificationDraft): boolean {
  return name !== stored.name || kind !== stored.kind || (kind === "number" && unit !== stored.unit);
}

export function updateSpecification(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: SpecificationDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const existing = requireVersion(version, await findSpecification(tx, id));
    await writeSpecification(change, draft, existing);
    const ids = reachesProducts(existing, draft) ? await productIdsWith(tx, id) : [];
    const converted =
      draft.kind === existing.kind ? [] : convertValues(await readStoredProducts(tx, ids), existing, draft);
    const changed = converted.filter(
      ({ product, values }) => values.join("\n") !== valuesOf(product, id).join("\n"),
    );
    const written = new Set(await writeValues(change, id, changed));
    await touchProducts(
      tx,
      ids.filter((each) => !written.has(each)),
    );
    return { action: "specifications.updated", subjectId: id, label: draft.name };
  });
}

export function reorderSpecifications(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "specifications", order);
    return { action: "specifications.reordered", label: "" };
  });
}

export function deleteSpecification(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = requireRecord(await findSpecification(tx, id));
    const ids = await productIdsWith(tx, id);
    await tx.deleteFrom("specifications").where("id", "=", id).execute();
    await touchProducts(tx, ids);
    return { action: "specifications.deleted", subjectId: id, label: name };
  });
}

/** In every product that has it. Null if the name is the same. */
export function renameChoice(
  app: App,
  actor: Actor,
  id: number,
  { from, to, merge }: ChoiceRename,
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change): Promise<Activity | null> => {
    const { tx } = change;
    const specification = requireRecord(await findSpecification(tx, id));
    const ids = hasChoices(specification) ? await productIdsWith(tx, id, from) : [];
    if (ids.length === 0) throw new Refusal(t("admin:specifications.choices.gone", { name: from }));
    if (to === from) return null;

    const key = foldText(to);
    const other = (await listUsedChoices(tx, id)).find(
      ({ value }) => value !== from && foldText(value) === key,
    );
    if (other && !merge)
      throw new Refusal(t("admin:specifications.choices.exists", { name: other.value }), { field: "merge" });
    const name = other?.value ?? to;
    const renamed = (await readStoredProducts(tx, ids)).map((product) => ({
      product,
      values: valuesOf(product, id).map((value) => (value === from ? name : value)),
    }));
    await writeValues(change, id, renamed);
    return {
      action: other ? "specifications.choicesMerged" : "specifications.choiceRenamed",
      subjectId: id,
      label: `${specification.name}, “${from}” → “${name}”`,
    };
  });
}

/** The owner edited the specification and not these products, so sample ones stay samples. */
async function writeValues(change: Change, specificationId: number, products: Revalued[]): Promise<number[]> {
  const samples = new Set(await listIds(sampleProducts(change.tx)));
  return writeProducts(
    change,
    products.map(({ product: existing, values }) => ({
      existing,
      kept: { slug: existing.slug, isSample: flag(samples.has(existing.id)) },
      draft: {
        ...existing.draft,
        specifications: [
          ...existing.draft.specifications.filter((each) => each.specificationId !== specificationId),
          ...values.map((value) => ({ specificationId, value })),
        ],
      },
    })),
  );
}
