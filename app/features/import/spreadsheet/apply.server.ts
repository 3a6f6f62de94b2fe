import { listAdminFinishes } from "~/features/catalogue/finishes/queries.server";
import { swatchFor } from "~/features/catalogue/finishes/swatches.server";
import { writeFinish } from "~/features/catalogue/finishes/writes.server";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import { writeProducts, type ProductWrite } from "~/features/catalogue/products/writes.server";
import { withClaimedPhotos } from "~/features/import/photos/claims.server";
import { readChoices } from "~/features/import/undo/contents.server";
import { rememberTranslations } from "~/features/import/undo/translations.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { nameKey, writeTranslations } from "~/platform/translations.server";
import type { Catalogue } from "./catalogue.server";
import type { SheetFinish, SheetProduct } from "./columns";
import { splitFinish } from "./finish-names";
import { imageIdOf } from "./images.server";
import type { Plan, PlannedWrite } from "./plan";
import { writeStructure } from "./structure/writes.server";

/**
 * Carries out a plan that was made from `catalogue` as this transaction sees it, and gives the id of its batch.
 * There is none for the sample content, or when the plan writes nothing.
 */
export async function applyPlan(
  change: Change,
  catalogue: Catalogue,
  plan: Plan,
  label: string,
): Promise<number | undefined> {
  if (plan.writes.length === 0) return undefined;
  const choicesBefore = await readChoices(change.tx);
  const structureIdsOf = await writeStructure(change, catalogue, plan);
  const finishIds = await writeFinishes(
    change,
    catalogue,
    plan.writes.flatMap(rowsOf).flatMap(({ finishes }) => finishes),
  );
  const idsOf = (finishes: SheetFinish[]): number[] =>
    finishes.flatMap(({ name }) => finishIds.get(foldText(name)) ?? []);

  const writes = plan.writes.map(({ product, existing, grossPrices, variants }): ProductWrite => {
    const { finishes, images } = product;
    const facts: Omit<SheetProduct, "specifications"> = product;
    const draft = filled(BLANK_DRAFT, existing?.draft ?? {}, facts, structureIdsOf(product), {
      finishIds: idsOf(finishes),
      axes: variants[0]?.sheet.options.map(({ axis }) => axis),
      variants:
        variants.length === 0
          ? undefined
          : variants.map(({ draft: variant, sheet }) =>
              filled(BLANK_VARIANT, variant, {
                finishIds: idsOf(sheet.finishes),
                photoId: sheet.images[0] ? imageIdOf(sheet.images[0].file) : null,
              }),
            ),
      photos: images.map(({ file, finish }) => ({
        fileId: imageIdOf(file),
        finishId: finishIds.get(foldText(finish ?? "")) ?? null,
      })),
    });
    return { draft, existing: existing ?? undefined, source: "sheet", grossPrices };
  });
  const names = [...plan.englishNames].map(([source, text]) => ({ key: nameKey(source), source, text }));
  await writeTranslations(change, names);
  if (change.isSample) {
    await writeProducts(change, writes);
    return undefined;
  }
  const batchId = await writeBatch(
    change,
    { kind: "import", label },
    await withClaimedPhotos(change, writes),
    choicesBefore,
  );
  await rememberTranslations(change.tx, batchId, names, catalogue.translations);
  return batchId;
}

/** The product and each of its variants. */
export function rowsOf({ product, variants }: PlannedWrite): SheetProduct[] {
  return [product, ...variants.map(({ sheet }) => sheet)];
}

export function newFinishNames(catalogue: Catalogue, plan: Plan): string[] {
  return unknownNames(
    plan.writes.flatMap(({ product }) => product.finishes.map(({ name }) => name)),
    catalogue.finishes,
  );
}

function unknownNames(named: string[], known: Map<string, unknown>): string[] {
  const names = new Map<string, string>();
  for (const name of named) {
    const key = foldText(name);
    if (!known.has(key) && !names.has(key)) names.set(key, name);
  }
  return [...names.values()];
}

async function writeFinishes(
  change: Change,
  catalogue: Catalogue,
  named: SheetFinish[],
): Promise<Map<string, number>> {
  const wanted = new Map<string, SheetFinish>();
  for (const { name, swatch } of named) {
    const key = foldText(name);
    const newSwatch = swatch === catalogue.finishes.get(key)?.swatch ? null : swatch;
    const earlier = wanted.get(key);
    wanted.set(key, { name: earlier?.name ?? name, swatch: earlier?.swatch ?? newSwatch });
  }

  const ids = new Map<string, number>();
  const isRecolouring = [...wanted].some(([key, { swatch }]) => swatch && catalogue.finishes.has(key));
  const inFull = isRecolouring ? await listAdminFinishes(change.tx) : [];
  for (const [key, { name: label, swatch }] of wanted) {
    const id = catalogue.finishes.get(key)?.id;
    if (id && swatch === null) {
      ids.set(key, id);
      continue;
    }
    const existing = inFull.find((finish) => finish.id === id);
    const { group, name } = existing ?? splitFinish(label);
    const draft = { group, name, imageId: existing?.imageId ?? null, swatch: swatch ?? swatchFor(name) };
    ids.set(key, await writeFinish(change, draft, existing));
  }
  return ids;
}
