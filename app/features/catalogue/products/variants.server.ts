import { sql, type Selectable } from "kysely";
import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import { flag } from "@database/tables";
import type { VariantsTable } from "@database/tables/catalogue";
import { groupBy } from "~/lib/collections";
import { foldCase } from "~/lib/turkish-text";
import type { Variant } from "./product";
import { parseStoredBreaks } from "./row.server";
import { BLANK_VARIANT, VARIANT_FIELDS } from "./variant";

const FEW_VARIANTS = 500;

export type StoredVariant = Variant & { id: number };

/** Each product's variants in their order, with inactive ones and costs. */
export async function variantsOfProducts(
  db: Reader,
  productIds: number[],
): Promise<(productId: number) => StoredVariant[]> {
  if (productIds.length === 0) return () => [];
  const rows = await db
    .selectFrom("variants")
    .selectAll()
    .select(
      sql<string>`(select json_group_array(finishId) from variantFinishes where variantId = variants.id)`.as(
        "finishIds",
      ),
    )
    .where("productId", "in", anyOf(productIds))
    .orderBy("position")
    .execute();
  const rowsOf = groupBy(rows, (row) => row.productId);
  return (productId) => rowsOf(productId).map(toVariant);
}

type VariantRow = Selectable<VariantsTable>;

/** Some columns of each product's active variants, in their order. For a list it is much cheaper than whole rows. */
export async function activeVariantsOf<Column extends keyof VariantRow>(
  db: Reader,
  productIds: number[],
  columns: readonly Column[],
): Promise<(productId: number) => Pick<VariantRow, Column>[]> {
  if (productIds.length === 0) return () => [];
  const fields = sql.raw(columns.map((column) => `'${column}', ${column}`).join());
  const rows = await db
    .selectFrom("variants")
    .select(["productId", sql<string>`json_group_array(json_object(${fields}) order by position)`.as("json")])
    .where("productId", "in", anyOf(productIds))
    .where("active", "=", 1)
    .groupBy("productId")
    .execute();
  const variants = new Map(
    rows.map(({ productId, json }) => [productId, JSON.parse(json) as Pick<VariantRow, Column>[]]),
  );
  return (productId) => variants.get(productId) ?? [];
}

const PRICE_COLUMNS = [
  "id",
  "productId",
  "code",
  "options",
  "active",
  "priceKurus",
  "discountPriceKurus",
  "quantityBreaks",
] as const;

/** The names and prices of each product's variants in their order, inactive ones too. */
export async function variantPricesOf(
  db: Reader,
  productIds: number[],
): Promise<(productId: number) => Pick<VariantRow, (typeof PRICE_COLUMNS)[number]>[]> {
  const rows = await db
    .selectFrom("variants")
    .select(PRICE_COLUMNS)
    .where("productId", "in", anyOf(productIds))
    .orderBy("position")
    .execute();
  return groupBy(rows, (row) => row.productId);
}

/** Whether these products have so many variants that rewriting them would stall pages. */
export async function hasManyVariants(db: Reader, productIds: number[]): Promise<boolean> {
  return (
    (await countOf(db.selectFrom("variants").where("productId", "in", anyOf(productIds)))) > FEW_VARIANTS
  );
}

function toVariant(row: VariantRow & { finishIds: string }): StoredVariant {
  const variant: Record<keyof Variant, unknown> = { ...BLANK_VARIANT };
  for (const key of VARIANT_FIELDS) variant[key] = row[key];
  return Object.assign(variant as Variant, {
    id: row.id,
    options: row.options.split("\n"),
    active: row.active === 1,
    quantityBreaks: parseStoredBreaks(row.quantityBreaks),
    photoId: row.photoId,
    finishIds: JSON.parse(row.finishIds) as number[],
  });
}

/** Replaces these products' variants. Those that keep their id keep their history, and their place in baskets. */
export async function writeVariants(
  tx: Writer,
  products: { id: number; variants: StoredVariant[] }[],
): Promise<void> {
  if (products.length === 0) return;
  const keptIds = anyOf(products.flatMap(({ variants }) => variants.map(({ id }) => id)));
  await tx
    .deleteFrom("variants")
    .where("productId", "in", anyOf(products.map(({ id }) => id)))
    .where("id", "not in", keptIds)
    .execute();
  await tx.deleteFrom("variantFinishes").where("variantId", "in", keptIds).execute();

  const rows = products.flatMap(({ id: productId, variants }) =>
    variants.map(({ finishIds: _finishIds, ...variant }, position) =>
      Object.assign(variant, {
        productId,
        position,
        codeKey: foldCase(variant.code),
        options: variant.options.join("\n"),
        active: flag(variant.active),
        quantityBreaks: JSON.stringify(variant.quantityBreaks),
      }),
    ),
  );
  insertRows(tx, "variants", rows, (columns) => {
    const updates = columns.filter((name) => name !== "id").map((name) => `${name} = excluded.${name}`);
    return `on conflict (id) do update set ${updates.join()}`;
  });
  insertRows(
    tx,
    "variantFinishes",
    products.flatMap(({ variants }) =>
      variants.flatMap(({ id, finishIds }) => finishIds.map((finishId) => ({ variantId: id, finishId }))),
    ),
  );
}

/** The axes, one a line, under the name and code of each product that has variants, and under each variant's code. */
export function listAxesByHandle(db: Reader): Promise<{ handle: string; axes: string }[]> {
  const varied = db.selectFrom("products").where("axes", "!=", "");
  return varied
    .select(["name as handle", "axes"])
    .unionAll(varied.select(["code as handle", "axes"]))
    .unionAll(
      db
        .selectFrom("variants")
        .innerJoin("products", "products.id", "productId")
        .select(["variants.code as handle", "axes"]),
    )
    .execute();
}
