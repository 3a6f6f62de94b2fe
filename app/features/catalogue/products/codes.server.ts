import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

interface Holder {
  id: number;
  name: string;
  code: string;
}

/** Refuses a code that another product has, and fills in the blank ones. */
export async function settleCodes(tx: Writer, products: Holder[]): Promise<void> {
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
  const holders = new Map<string, Omit<Holder, "code">>(stored.map((row) => [row.codeKey, row]));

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
