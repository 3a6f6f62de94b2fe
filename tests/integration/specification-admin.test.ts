import { expect, test } from "vitest";
import { getSpecificationInputs } from "~/features/catalogue/product-admin/specification-inputs.server";
import { createSpecification } from "~/features/catalogue/specification-admin/commands.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import type { SpecificationKind } from "~/features/catalogue/specifications/specification";
import type { App } from "~/platform/app.server";
import { actor, addCategory, addProduct, listedNames, storedProduct } from "../support/app";
import { openEditor, signedIn } from "../support/editors";

function define(app: App, name: string, kind: SpecificationKind, unit = "") {
  return createSpecification(app, actor, { name, kind, unit, isFilter: true });
}

/** Specification 1, and a product for each list of values. */
async function siteWith(kind: SpecificationKind, products: string[][], unit = "") {
  const { app, user } = await signedIn("editor");
  const categoryId = await addCategory(app, "Sandalyeler");
  await define(app, "Deneme", kind, unit);
  for (const [nth, values] of products.entries()) {
    const specifications = values.map((value) => ({ specificationId: 1, value }));
    await addProduct(app, `Ürün ${nth + 1}`, { categoryId, specifications });
  }
  const valuesOf = async (id: number) =>
    (await storedProduct(app, id)).draft.specifications.map(({ value }) => value);
  const edit = async (typed: Record<string, string>) =>
    (await openEditor(user, "/admin/specifications/1/edit")).send(typed);
  return { app, user, valuesOf, edit };
}

test("a built-in row's name and a taken one are refused beside the name", async () => {
  const { user } = await siteWith("text", []);
  for (const [name, message] of [
    ["GENISLIK", "“Genişlik” her üründe"],
    ["Ağırlık (kg)", "“Ağırlık” her üründe"],
    ["deneme", "zaten var"],
  ] as const) {
    const { data } = await user.post("/admin/specifications/new", { name, kind: "text" });
    expect(data).toMatchObject({ result: { error: { name: [expect.stringContaining(message)] } } });
  }
});

test.each<[SpecificationKind, string[], SpecificationKind, string[]]>([
  ["text", ["45.000 kg"], "number", ["45000"]],
  ["number", ["1250.5"], "choice", ["1.250,5 kg"]],
  ["choice", ["Var"], "yesNo", ["1"]],
  ["yesNo", ["0"], "text", ["Hayır"]],
  ["text", ["Sac 1,5 mm, Boru"], "choices", ["Boru", "Sac 1,5 mm"]],
  ["choices", ["Kafe", "Otel"], "text", ["Kafe, Otel"]],
])("%s %j becomes %s %j", async (from, before, kind, after) => {
  const { edit, valuesOf } = await siteWith(from, [before], "kg");
  expect((await edit({ kind, unit: "kg" })).status).toBe(303);
  expect(await valuesOf(1)).toEqual(after);
});

test("one value that does not convert stops the change, and is named", async () => {
  const { app, edit, valuesOf } = await siteWith("choices", [["1.200"], ["40", "50"], ["çok"]]);
  const { errors } = await edit({ kind: "number" });
  expect(errors.kind?.[0]).toMatch(/2 ürünün.*“Ürün 2”.*“40, 50”/);
  expect(await valuesOf(1)).toEqual(["1.200"]);
  expect(await listSpecifications(app.db.read)).toMatchObject([{ kind: "choices" }]);
});

test("search follows a rename, a choice's new name, a merge and a deletion", async () => {
  const { app, user, edit, valuesOf } = await siteWith("choices", [["Kayın", "Gürgen"], ["Gürgen"]]);
  const found = (search: string) => listedNames(app, { search });
  const rename = (choice: string, fields: Record<string, string>) =>
    user.post(`/admin/specifications/1/choices/rename?${new URLSearchParams({ choice })}`, fields);
  await edit({ name: "İskelet" });
  expect([await found("deneme"), await found("iskelet")]).toEqual([[], ["Ürün 1", "Ürün 2"]]);

  await rename("Kayın", { name: "Meşe" });
  expect([await found("kayın"), await found("meşe")]).toEqual([[], ["Ürün 1"]]);
  expect((await rename("Kayın", { name: "Çam" })).status).toBe(400);
  expect((await rename("Gürgen", { name: "MESE" })).status).toBe(400);
  const merged = await rename("Gürgen", { name: "MESE", merge: "on" });
  expect(merged.headers.get("Location")).toBe("/admin/specifications/1/choices");
  expect([await valuesOf(1), await valuesOf(2)]).toEqual([["Meşe"], ["Meşe"]]);

  expect(JSON.stringify((await user.get("/admin/specifications/1/delete")).data)).toContain("2 ürüne");
  await user.post("/admin/specifications/1/delete");
  expect([await found("meşe"), await valuesOf(1)]).toEqual([[], []]);
});

test("the product form reads each kind, keeps the spelling in use, and leaves an absent input alone", async () => {
  const { app, user, valuesOf } = await siteWith("choices", [["Otel"], []]);
  await define(app, "Martindale", "number", "devir");
  await define(app, "Demonte", "yesNo");
  const form = await openEditor(user, "/admin/products/2/edit");
  const { errors } = await form.send({ name: "", specification_2: "çok", specification_3: "belki" });
  expect(Object.keys(errors).toSorted()).toEqual(["", "name", "specification_2", "specification_3"]);
  await form.send({
    name: "Tabure",
    specification_1: ["1\\,5", "OTEL, Bar"],
    specification_2: "45.000 devir",
    specification_3: "Hayır",
  });
  expect(await valuesOf(2)).toEqual(["1,5", "Bar", "Otel", "45000", "0"]);

  await (
    await openEditor(user, "/admin/products/2/edit")
  ).send({ specification_2: null, specification_3: "" });
  expect(await valuesOf(2)).toEqual(["1,5", "Bar", "Otel", "45000"]);
});

test("two editors' specifications are merged one by one", async () => {
  const { app, user, valuesOf } = await siteWith("choice", [["Ahşap"]]);
  await define(app, "Koli", "number");
  const [first, second] = [
    await openEditor(user, "/admin/products/1/edit"),
    await openEditor(user, "/admin/products/1/edit"),
  ];
  await first.send({ specification_1: "Metal" });
  expect((await second.send({ specification_2: "4" })).errors[""]?.join()).toContain("Deneme");
  await second.send();
  expect(await valuesOf(1)).toEqual(["Metal", "4"]);
});

test("a form outlives a change of kind and a deletion", async () => {
  const { app, user, edit, valuesOf } = await siteWith("text", [["45.000"]]);
  await define(app, "Bakım", "text");
  const form = await openEditor(user, "/admin/products/1/edit");
  await edit({ kind: "number" });
  expect((await form.send({ name: "Yeni ad" })).status).toBe(409);
  await user.post("/admin/specifications/2/delete");
  expect((await form.send({ specification_2: "Silin" })).errors[""]?.[0]).toContain("“Silin”");
  await form.send({ specification_2: null });
  expect([(await storedProduct(app, 1)).draft.name, await valuesOf(1)]).toEqual(["Yeni ad", ["45000"]]);
});

test("the form offers the most used choices, within a limit", async () => {
  const many = Array.from({ length: 400 }, (_, nth) => `Seçenek ${nth} ${"x".repeat(60)}`);
  const { app } = await siteWith("choices", [[...many, "Zeytin"], ["Zeytin"]]);
  const inputs = await getSpecificationInputs(app);
  expect(inputs[0]?.checkboxes).toContain("Zeytin");
  expect(JSON.stringify(inputs).length).toBeLessThan(14_000);
});
