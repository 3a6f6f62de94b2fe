import { RouterContextProvider } from "react-router";
import { expect, test } from "vitest";
import { appContext } from "~/platform/context.server";
import { defineForm, image, rows } from "~/platform/forms/define-form.server";
import { checkbox, line, money, number, requiredTextRule } from "~/platform/forms/fields.server";
import { submitForm } from "~/platform/forms/submit.server";
import { openTestApp } from "../support/app";
import { plainPng } from "../support/images";

const label = (name: string) => name;

function tableForm() {
  const size = defineForm({ priceKurus: money("TRY"), widthCm: number(2), inStock: checkbox() }, { label });
  return defineForm(
    {
      name: line().pipe(requiredTextRule(10)),
      coverId: image({ name: "cover", kind: "photo", max: 1 }),
      drawingId: image({ name: "drawing", kind: "photo", max: 1 }),
      sizes: rows(size, 3, "too many"),
    },
    { label },
  );
}

async function submit(fields: [string, string | Blob][]) {
  const context = new RouterContextProvider();
  context.set(appContext, openTestApp().app);
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  const request = new Request("http://127.0.0.1/", { method: "POST", body });
  const outcome = await submitForm({ request, context, url: new URL(request.url) }, tableForm(), {
    failure: "failed",
    save: (value) => Promise.resolve(Response.json(value)),
  });
  return outcome instanceof Response ? { saved: (await outcome.json()) as unknown } : outcome.data;
}

function press(type: string, payload: object): [string, string] {
  return ["__intent__", JSON.stringify({ type, payload: { name: "sizes", ...payload } })];
}

test("a stored record fills the form as people write, even where it breaks a rule", () => {
  const sizes = [{ priceKurus: 1250_50, widthCm: 60.5, inStock: true }];
  const values = tableForm().valuesOf({ name: "", coverId: "abc", drawingId: null, sizes });
  expect(values).toEqual({
    name: "",
    cover: ["abc"],
    drawing: [],
    sizes: [{ price_kurus: "1.250,50", width_cm: "60,5", in_stock: "on" }],
  });
  expect(tableForm().schema.parse({ ...values, name: "Masa" }).sizes).toEqual(sizes);
});

test("each file field gets its own file and its own errors, and a refused form keeps the files", async () => {
  const [small, large] = [new Blob([await plainPng(20)]), new Blob([await plainPng(40)])];
  const reply = await submit([
    ["name", "Masa"],
    ["drawing_upload", large],
    ["drawing_upload", small],
    ["cover_upload", small],
  ]);
  if ("saved" in reply) throw new Error("Two drawings were accepted");
  const [cover, drawing] = reply.pictures.map(({ id }) => id);
  expect(cover).not.toBe(drawing);
  expect(reply.result.initialValue).toMatchObject({ cover: [cover], drawing: [drawing] });
  expect(Object.keys(reply.result.error!)).toEqual(["drawing", ""]);
});

test("a row's button gives the form back unchecked, and a row's error names its input", async () => {
  const typed: [string, string][] = [
    ["sizes[0].price_kurus", "yüz"],
    ["sizes[1].price_kurus", "200"],
  ];
  expect(await submit([...typed, press("reorder", { from: 1, to: 0 })])).toEqual({
    result: expect.objectContaining({
      initialValue: { sizes: [{ price_kurus: "200" }, { price_kurus: "yüz" }] },
      error: {},
    }),
    pictures: [],
  });
  expect(await submit(typed)).toHaveProperty(["result", "error", "sizes[0].price_kurus"]);
  expect(
    await submit([
      ["name", "Masa"],
      ["sizes[1].in_stock", "on"],
    ]),
  ).toMatchObject({
    saved: { sizes: [{ inStock: false }, { inStock: true }] },
  });
  expect(await submit([["sizes[3].in_stock", "on"]])).toHaveProperty("result.error.sizes", ["too many"]);
});

test("a button that names no list is refused", async () => {
  await expect(
    submit([["name", "Masa"], press("remove", { name: "name", index: 0 })]),
  ).rejects.toHaveProperty("init.status", 400);
  await expect(submit([press("insert", { name: "sizes[0].a" })])).rejects.toHaveProperty("init.status", 400);
});

test("a file that belongs to no field stops the save", async () => {
  const file = new Blob([await plainPng(20)]);
  expect(
    await submit([
      ["name", "Masa"],
      ["other", file],
    ]),
  ).toHaveProperty("result.error.cover");
});
