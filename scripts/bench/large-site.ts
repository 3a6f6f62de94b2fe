import { addCategory } from "~/features/catalogue/categories/writes.server";
import { writeCollection } from "~/features/catalogue/collections/writes.server";
import { writeFinish } from "~/features/catalogue/finishes/writes.server";
import { BLANK_DRAFT, NO, YES, type ProductDraft } from "~/features/catalogue/products/product";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { SPECIFICATION_KINDS, type Specification } from "~/features/catalogue/specifications/specification";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import { closeApp, openApp } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { readConfig } from "~/platform/config.server";
import { addPhotosAndCampaign, sampleSite } from "./catalogue";
import { KINDS, SERIES } from "./price-list";

const PRODUCTS = 20_000;
const SPECIFICATIONS = 30;
const COLLECTIONS = 40;
const BRANCHES = [...KINDS, "Puf", "Bank"];
const LEAVES = 10;
const FINISH_GROUPS = { Ahşap: 40, Metal: 30, Kumaş: 300, Deri: 100, Mermer: 30 };

interface Parts {
  /** The lowest level's. */
  categoryIds: number[];
  /** By group. */
  finishIds: number[][];
  collectionIds: number[];
  specifications: Specification[];
}

/** The sample site with 20,000 more products, 1,000 more categories in three levels, 500 more finishes, and 30 specifications. */
export async function largeSite(folder: string): Promise<string> {
  const dataDir = await sampleSite(folder, "large");
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  await app.changes.commit({ source: "command" }, async (change) => {
    const parts = {
      categoryIds: await addCategories(change),
      finishIds: await addFinishes(change),
      collectionIds: await addCollections(change),
      specifications: await addSpecifications(change),
    };
    await writeProducts(
      change,
      range(PRODUCTS).map((row) => ({ draft: productOf(row, parts) })),
    );
    return null;
  });
  await addPhotosAndCampaign(app);
  await closeApp(app);
  return dataDir;
}

async function addCategories(change: Change): Promise<number[]> {
  const leaves: number[] = [];
  for (const kind of BRANCHES) {
    const top = await addCategory(change, { name: `${kind} Grubu` });
    for (const series of SERIES) {
      const parentId = await addCategory(change, { name: `${series} ${kind} Modelleri`, parentId: top });
      for (const nth of range(LEAVES))
        leaves.push(await addCategory(change, { name: `${series} ${kind} Tip ${nth + 1}`, parentId }));
    }
  }
  return leaves;
}

async function addFinishes(change: Change): Promise<number[][]> {
  const groups: number[][] = [];
  for (const [group, total] of Object.entries(FINISH_GROUPS)) {
    const ids: number[] = [];
    for (const nth of range(total)) {
      const swatch = `#${(0x404040 + nth * 0x9377).toString(16)}`;
      ids.push(await writeFinish(change, { group, name: `${group} ${101 + nth}`, swatch, imageId: null }));
    }
    groups.push(ids);
  }
  return groups;
}

async function addCollections(change: Change): Promise<number[]> {
  const ids: number[] = [];
  for (const nth of range(COLLECTIONS))
    ids.push(await writeCollection(change, { name: `Seri ${nth + 1}`, description: "", imageId: null }));
  return ids;
}

/** Gives the new ones, which with the sample's make `SPECIFICATIONS`. */
async function addSpecifications(change: Change): Promise<Specification[]> {
  const { length } = await listSpecifications(change.tx);
  for (const nth of range(SPECIFICATIONS - length)) {
    const kind = SPECIFICATION_KINDS[nth % SPECIFICATION_KINDS.length] ?? "text";
    await writeSpecification(change, { name: `Nitelik ${nth + 1}`, kind, unit: "mm", isFilter: true });
  }
  return (await listSpecifications(change.tx)).slice(length);
}

function productOf(row: number, parts: Parts): ProductDraft {
  const draw = drawsFor(row);
  const oneOf = (ids: number[]): number => ids[draw(ids.length)] ?? 0;
  const name = `${SERIES[row % SERIES.length]} ${KINDS[row % KINDS.length]}${row % 2 ? ` ${row}` : ""}`;
  const categoryId = oneOf(parts.categoryIds);
  const [first = [], second = []] = parts.finishIds.slice(row % (parts.finishIds.length - 1));
  return {
    ...BLANK_DRAFT,
    code: `KOD-${row}`,
    name,
    categoryId,
    otherCategoryIds: row % 10 ? [] : [oneOf(parts.categoryIds)].filter((id) => id !== categoryId),
    collectionId: row % 5 ? null : oneOf(parts.collectionIds),
    priceKurus: (1000 + (row % 9000)) * 100 + 90,
    stock: row % 200,
    description: `${name}, otel, restoran ve kafelerde yoğun kullanım için üretilir.`,
    material: "Kayın ağacı, döküm ayak",
    tags: ["otel", "kafe", "iç mekân"],
    finishIds: [...new Set([oneOf(first), oneOf(second), oneOf(second)])],
    widthCm: 40 + (row % 80),
    depthCm: 40 + draw(80) / 2,
    heightCm: 45 + draw(70),
    weightKg: 3 + draw(40),
    specifications: parts.specifications
      .filter(() => draw(parts.specifications.length) < 10)
      .flatMap((specification) =>
        valuesOf(specification, draw).map((value) => ({ specificationId: specification.id, value })),
      ),
  };
}

/** A specification has from 4 to 200 choices. */
function valuesOf({ id, kind }: Specification, draw: (below: number) => number): string[] {
  const choice = (): string => `Seçenek ${1 + draw([4, 8, 25, 200][id % 4] ?? 1)}`;
  if (kind === "yesNo") return [draw(2) ? YES : NO];
  if (kind === "number") return [String(5 * (1 + draw(400)))];
  if (kind === "text") return [`Üretim notu ${draw(1000)}`];
  return kind === "choice" ? [choice()] : [...new Set([choice(), choice()])];
}

/** The same numbers on every run, with no pattern between one draw and the next. */
function drawsFor(row: number): (below: number) => number {
  let state = Math.imul(row + 1, 0x9e3779b1);
  return (below) => {
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0x6d2b79f5;
    return (state >>> 8) % below;
  };
}

function range(length: number): number[] {
  return Array.from({ length }, (_, nth) => nth);
}
