import { sql } from "kysely";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { NamedProduct } from "./queries.server";

/** Refuses a code that another product has, and fills in the blank ones. */
export async function settleCodes(tx: Writer, products: NamedProduct[]): Promise<void> {
  const keys = products.map(({ code }) => foldCase(code));
  const stored = await tx
    .selectFrom("products")
    .select(["codeKey", "id", "name"])
    .where((eb) => {
      const named = eb("codeKey", "in", anyOf(keys));
      // "." follows "-" in byte order, so this range is every generated code.
      return keys.includes("") ? named.or(eb.between("codeKey", "urn-", "urn.")) : named;
    })
    .execute();
  const holders = new Map<string, Omit<NamedProduct, "code">>(stored.map((row) => [row.codeKey, row]));

  products.forEach((product, index) => {
    const key = keys[index];
    if (!key) return;
    const holder = holders.get(key) ?? product;
    if (holder.id !== product.id)
      throw new Refusal(t("admin:products.codeTaken", { name: holder.name }), { field: "code" });
    holders.set(key, holder);
  });

  // Numbered like the ids, so that a deleted product's code is not given out again.
  let number = 0;
  for (const product of products.filter(({ code }) => code === "")) {
    number = Math.max(number, product.id);
    do product.code = `URN-${String(number++).padStart(4, "0")}`;
    while (holders.has(foldCase(product.code)));
  }
}

/** Before a write in which one product takes the code that another gives up. No real code begins with a space. */
export async function releaseCodes(tx: Writer, ids: number[]): Promise<void> {
  await tx
    .updateTable("products")
    .set({ codeKey: sql`' ' || id` })
    .where("id", "in", anyOf(ids))
    .execute();
}
