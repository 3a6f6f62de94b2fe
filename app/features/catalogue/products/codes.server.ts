import { sql } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { slugify } from "~/lib/slug";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { PRODUCT_FIELDS } from "./fields";
import type { Variant } from "./product";
import type { NamedProduct } from "./queries.server";

export interface CodeHolder {
  codeKey: string;
  productId: number;
  /** Null where the code is the product's own. */
  variantId: number | null;
  /** The product's. */
  name: string;
}

type Coded = NamedProduct & { variants: Pick<Variant, "code" | "options">[] };

/** The products and variants that have these codes, in any letter case. */
export function findCodeHolders(db: Reader, codes: string[]): Promise<CodeHolder[]> {
  const keys = anyOf(codes.map(foldCase));
  return db
    .selectFrom("products")
    .select(["codeKey", "id as productId", sql<number | null>`null`.as("variantId"), "name"])
    .where("codeKey", "in", keys)
    .unionAll(
      db
        .selectFrom("variants")
        .innerJoin("products", "products.id", "productId")
        .select(["variants.codeKey", "productId", "variants.id as variantId", "name"])
        .where("variants.codeKey", "in", keys),
    )
    .execute();
}

/** Refuses a code that another product or variant has, and fills in the blank ones. */
export async function settleCodes(tx: Writer, products: Coded[]): Promise<void> {
  const rewritten = new Set(products.map(({ id }) => id));
  const holders = new Map<string, string>();
  const lookUp = async (codes: string[]): Promise<void> => {
    for (const { codeKey, productId, name } of await findCodeHolders(tx, codes))
      if (!rewritten.has(productId)) holders.set(codeKey, name);
  };

  await lookUp(
    products.flatMap((product) => [product, ...product.variants].flatMap(({ code }) => code || [])),
  );
  for (const product of products) {
    for (const holder of [product, ...product.variants].filter(({ code }) => code !== "")) {
      const name = holders.get(foldCase(holder.code));
      if (name !== undefined) {
        throw holder === product
          ? new Refusal(t("admin:products.codeTaken", { name }), { field: "code" })
          : new Refusal(t("admin:variantRules.codeTaken", { code: holder.code, name }));
      }
      holders.set(foldCase(holder.code), product.name);
    }
  }

  /** Each takes the first of its candidates that is free. */
  const fill = async (blanks: { holder: { code: string }; nth: (n: number) => string }[]): Promise<void> => {
    for (let n = 0, open = blanks; open.length > 0; n++) {
      await lookUp(open.map(({ nth }) => nth(n)));
      for (const { holder, nth } of open) {
        if (holders.has(foldCase(nth(n)))) continue;
        holder.code = nth(n);
        holders.set(foldCase(holder.code), "");
      }
      open = open.filter(({ holder }) => holder.code === "");
    }
  };
  await numberProducts(
    tx,
    products.filter(({ code }) => code === ""),
    holders,
  );
  await fill(
    products.flatMap((product) =>
      product.variants
        .filter(({ code }) => code === "")
        .map((holder) => ({ holder, nth: (n: number) => variantCode(product.code, holder.options, n) })),
    ),
  );
}

/** Numbered like the ids, so that a deleted product's code is not given out again. */
async function numberProducts(tx: Writer, products: Coded[], holders: Map<string, string>): Promise<void> {
  if (products.length === 0) return;
  for (const table of ["products", "variants"] as const) {
    // "." follows "-" in byte order, so this range is every generated code.
    const taken = await tx
      .selectFrom(table)
      .select("codeKey")
      .where((eb) => eb.between("codeKey", "urn-", "urn."))
      .execute();
    for (const { codeKey } of taken) holders.set(codeKey, "");
  }
  let number = 0;
  for (const product of products) {
    number = Math.max(number, product.id);
    do product.code = `URN-${String(number++).padStart(4, "0")}`;
    while (holders.has(foldCase(product.code)));
    holders.set(foldCase(product.code), product.name);
  }
}

/** Made from the values, so that an old link or sheet never reaches another combination through it. */
export function variantCode(productCode: string, options: string[], attempt = 0): string {
  const suffix = attempt > 0 ? `-${attempt + 1}` : "";
  const code = `${productCode}-${slugify(options.join(" ")).toUpperCase() || "V"}`;
  return code.slice(0, PRODUCT_FIELDS.code.max - suffix.length) + suffix;
}

/** Before a write in which one takes the code that another gives up. No real code begins with a space. */
export async function releaseCodes(tx: Writer, table: "products" | "variants", ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .updateTable(table)
    .set({ codeKey: sql`' ' || id` })
    .where("id", "in", anyOf(ids))
    .execute();
}
