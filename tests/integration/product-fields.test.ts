import { sql } from "kysely";
import { expect, test } from "vitest";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import { toRow } from "~/features/catalogue/products/row.server";
import { addProduct, openTestApp } from "../support/app";

// With another default, every product would count as edited after an upgrade, and no import could be undone whole.
test("every field has a column, whose default is the field's blank value", async () => {
  const db = openTestApp().app.db.read;
  const { rows } = await sql<{ name: string; fallback: string | null }>`
    select name, dflt_value as fallback from pragma_table_info('products')`.execute(db);
  const defaults = new Map(rows.map(({ name, fallback }) => [name, fallback]));
  for (const [column, blank] of Object.entries(toRow(BLANK_DRAFT))) {
    const literal = typeof blank === "string" ? `'${blank}'` : String(blank);
    expect([null, literal], column).toContain(defaults.get(column));
  }
});

test("the product page gets the filled specifications in their order, and no private field", async () => {
  const { app } = openTestApp();
  const fields = { leadTimeDays: 15, outdoor: true, material: "Kayın", weightKg: 4.25, widthCm: 1045.5 };
  await addProduct(app, "Masa", { ...fields, priceKurus: 987_654, priceHidden: true });
  const product = await findPublicProduct(app, "masa");
  expect(product?.specifications).toEqual([
    ["Genişlik", "1.045,5 cm"],
    ["Ağırlık", "4,25 kg"],
    ["Malzeme", "Kayın"],
    ["Dış mekâna uygun", "Evet"],
    ["Teslim süresi", "15 iş günü"],
  ]);
  expect(JSON.stringify(product)).not.toContain("987654");
});
