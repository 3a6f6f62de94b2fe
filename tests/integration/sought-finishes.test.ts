import { expect, test } from "vitest";
import { createFinish } from "~/features/catalogue/finishes/commands.server";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { actor, addProduct, listing, openTestApp } from "../support/app";

test("a card takes the finish that its list was filtered or searched by", async () => {
  const { app } = openTestApp();
  for (const name of ["Açık Ceviz", "Krem"])
    await createFinish(app, actor, { name, swatch: "#ccbbaa", group: "", imageId: null });
  await addProduct(app, "Sandalye", { finishIds: [4, 2, 3, 5], material: "Krom" });
  await addProduct(app, "Tabure", { finishIds: [5] });
  for (const [query, finish] of [
    ["finish=siyah", "Siyah"],
    ["finish=dogal&finish=siyah", "Siyah"],
    ["finish=ceviz&search=siyah", "Ceviz"],
    ["search=siyah+sandalye", "Siyah"],
    ["search=siyha", "Siyah"],
    ["search=ceviz", "Ceviz"],
    ["search=açık+ceviz", "Açık Ceviz"],
    ["search=krom", undefined],
    ["search=sandalye", undefined],
  ]) {
    const { products } = await listing(app, query);
    expect(
      products.map(({ soughtFinish }) => soughtFinish?.name),
      query,
    ).toEqual([finish]);
  }
  expect(await suggestProducts(app, "siy", 5)).toMatchObject([{ soughtFinish: { slug: "siyah" } }]);
});
