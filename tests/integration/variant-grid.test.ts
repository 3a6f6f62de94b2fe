import { expect, test } from "vitest";
import { valuesOfAxis } from "~/features/catalogue/products/variant";
import { COLUMNS } from "~/features/catalogue/variant-grid/columns";
import { CELL_INPUTS, gridValues, readGrid } from "~/features/catalogue/variant-grid/form-values";
import { optionsAt, type Grid } from "~/features/catalogue/variant-grid/grid";
import { paste } from "~/features/catalogue/variant-grid/paste";
import { takeStep } from "~/features/catalogue/variant-grid/steps";
import type { Role } from "~/features/users/user";
import { addProduct, editProduct, storedProduct } from "../support/app";
import { openEditor, signedIn } from "../support/editors";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

/** The table's rows are 70x70 and 80x80, each in Werzalit, Compact and Mermer. It is made in rows 0, 4 and 5. */
async function openTable(role: Role = "admin") {
  const { app, user } = await signedIn(role);
  const id = await addTable(app);
  const open = () => openEditor(user, `/admin/products/${id}/variants`);
  const draft = async () => (await storedProduct(app, id)).draft;
  const stored = async () =>
    (await draft()).variants.map(
      (each) => `${each.id} ${each.options.join("/")} ${each.priceKurus / 100}${each.active ? "" : " off"}`,
    );
  return { app, user, id, open, draft, stored };
}

const TABLE = ["1 70x70/Werzalit 3900", "2 80x80/Compact 6800", "3 80x80/Mermer 18500"];

test("a plain product gets axes and prices, and later goes back to one price", async () => {
  const { app, user } = await signedIn("editor");
  const id = await addProduct(app, "Masa", { code: "M", priceKurus: 3900_00, costKurus: 2000_00 });
  const grid = await openEditor(user, `/admin/products/${id}/variants`);
  await grid.send({ "axes[0].name": "Ölçü", "axes[0].added": "70x70, 2,5 m\n70 X 70", step: "add-axis" });
  // Saving with values that are not yet in the table only puts them there.
  expect((await grid.send({ "axes[1].name": "Tabla", "axes[1].added": "Ahşap;Mermer" })).status).toBe(400);
  const { errors } = await grid.send({ "rows[1].is_active": null, "rows[2].price": "beş" });
  expect(Object.keys(errors)).toEqual(["", "rows[2].price", "rows[3].price"]);
  await grid.send({ "rows[2].price": "5.000,50", "rows[3].price": "9.000 TL", "rows[3].code": "MR" });
  expect((await storedProduct(app, id)).draft).toMatchObject({
    axes: ["Ölçü", "Tabla"],
    variants: [
      { code: "M-70X70-AHSAP", priceKurus: 3900_00, costKurus: 2000_00 },
      { options: ["2,5 m", "Ahşap"], priceKurus: 5000_50, costKurus: null },
      { code: "MR", priceKurus: 9000_00 },
    ],
  });

  const again = await openEditor(user, `/admin/products/${id}/variants`);
  await again.send({ step: "remove-axes" });
  expect((await again.send()).status).toBe(303);
  const plain = { axes: [], variants: [], priceKurus: 3900_00, costKurus: 2000_00 };
  expect((await storedProduct(app, id)).draft).toMatchObject(plain);
});

test("saving changes nothing by itself, and an unticked variant is kept", async () => {
  const { app, id, open, draft, stored } = await openTable();
  const own = { discountPriceKurus: 6000_50, stock: 1200, costKurus: 1, widthCm: 80.5, leadTimeDays: 9 };
  await editVariant(app, id, "MS-10-B", {
    ...own,
    quantityBreaks: [{ from: 5, percent: 7.5 }],
    finishIds: [1],
  });
  const before = await draft();
  expect((await (await open()).send()).status).toBe(303);
  expect(await draft()).toEqual(before);

  await (await open()).send({ "rows[5].is_active": null, "rows[5].price": "", "rows[1].price": "1" });
  expect(await stored()).toEqual([TABLE[0], TABLE[1], `${TABLE[2]} off`]);
});

test("reordering, and removing a value and adding it again, keep each id with its combination", async () => {
  const { open, stored } = await openTable();
  const grid = await open();
  for (const step of ["raise-value 1 2", "raise-axis 1", "remove-value 0 0"]) await grid.send({ step });
  await grid.send({ "axes[0].added": "werzalit", step: "apply" });
  await grid.send({ "rows[4].price": "4.000", "rows[5].is_active": null });
  expect(await stored()).toEqual(["3 Mermer/80x80 18500", "2 Compact/80x80 6800", "1 werzalit/70x70 4000"]);
});

test.each([
  ["spelling", "3 80x80/Granit 18500"],
  ["other", "4 80x80/Granit 18500"],
])("a replaced value is asked about, and %s gives %s", async (change, last) => {
  const { open, stored } = await openTable();
  const grid = await open();
  expect((await grid.send({ "values_b[2].text": "Granit" })).errors).toHaveProperty(["values_b[2].text"]);
  await grid.send({ "values_b[2].change": change });
  expect(await stored()).toEqual([TABLE[0], TABLE[1], last]);
});

test("an id passes neither to a swapped value nor across a new axis", async () => {
  const { open, draft, stored } = await openTable();
  const swapped = { "values_b[1].text": "Mermer", "values_b[2].text": "Compact" };
  await (await open()).send({ ...swapped, "values_b[1].change": "spelling", "rows[0].code": "" });
  expect(await stored()).toEqual([TABLE[0], "3 80x80/Mermer 6800", "2 80x80/Compact 18500"]);

  const grid = await open();
  await grid.send({ step: "add-axis" });
  await grid.send({ "axes[2].name": "Ayak", "axes[2].added": "Döküm", step: "apply" });
  await grid.send();
  expect((await draft()).variants).toMatchObject([
    { id: 4, code: "MS-10-70X70-WERZALIT-DOKUM", priceKurus: 3900_00 },
    { id: 5, code: "MS-10-B", priceKurus: 6800_00 },
    { id: 6, code: "MS-10-C", priceKurus: 18_500_00 },
  ]);
});

test("errors come at their row, and a large change waits for its confirmation", async () => {
  const { app, open, stored } = await openTable();
  await addProduct(app, "Sehpa", { code: "SH" });
  const { errors } = await (
    await open()
  ).send({
    "rows[0].code": "sh",
    "rows[4].discount_price": "7.000",
    "rows[5].code": "MS-10-B",
    "rows[5].quantity_breaks": "10: 19.000",
    quantity_breaks: "10: 3.000",
  });
  expect(Object.keys(errors).sort().join(" ")).toBe(
    " quantity_breaks rows[0].code rows[4].discount_price rows[5].code rows[5].quantity_breaks",
  );

  const grid = await open();
  const asked = await grid.send({ "rows[0].price": "39.000", "rows[4].quantity_breaks": "10: 6,50" });
  const [question = ""] = asked.errors.allow_large_changes ?? [];
  expect(question).toMatch(/Werzalit: .*₺3\.900.*₺39\.000.*\n.*Compact: .*₺6,50/);
  expect(await stored()).toEqual(TABLE);
  await grid.send({ allow_large_changes: question.replaceAll("\n", "\r\n") });
  expect((await stored())[0]).toBe("1 70x70/Werzalit 39000");
});

test.each([null, "raise-value 0 1"])("two tabs merge cell by cell, after the step %s", async (step) => {
  const { open, draft, stored } = await openTable();
  const [first, second] = [await open(), await open()];
  await first.send({ "rows[0].price": "4.000", "rows[4].price": "7.000" });
  await second.send({ "rows[0].stock_quantity": "5", "rows[4].price": "7.100", step: step ?? "apply" });
  const conflict = await second.send();
  expect(conflict.status).toBe(409);
  expect(conflict.errors[""]?.at(-1)).toContain("geçerli olur: 80x80 · Compact.");
  await second.send();
  expect((await stored()).sort()).toEqual(["1 70x70/Werzalit 4000", "2 80x80/Compact 7100", TABLE[2]]);
  expect((await draft()).variants.find(({ id }) => id === 1)?.stock).toBe(5);
});

test("an edit follows a variant whose spelling another tab corrected", async () => {
  const { open, stored } = await openTable();
  const [first, second] = [await open(), await open()];
  await first.send({ "values_b[1].text": "Kompakt", "values_b[1].change": "spelling" });
  expect((await second.send({ "rows[4].price": "7.000" })).status).toBe(409);
  await second.send();
  expect(await stored()).toEqual([TABLE[0], "2 80x80/Kompakt 7000", TABLE[2]]);
});

test("an editor's grid holds no cost and changes none", async () => {
  const { app, id, open, draft } = await openTable("editor");
  await editVariant(app, id, "MS-10-A", { costKurus: 1234_56 });
  const grid = await open();
  const opened = grid.values();
  await editProduct(app, id, { material: "Kayın" });
  const conflict = await grid.send({ with_cost: "on" });
  expect(JSON.stringify([opened, conflict])).not.toMatch(/123456|1\.234,56/);
  expect((await grid.send({ with_cost: "on", "rows[0].cost": "5" })).status).toBe(303);
  expect((await draft()).variants[0]?.costKurus).toBe(1234_56);
});

test("finishes are narrowed once for a value, and a new size inherits them", async () => {
  const { app, id, open, draft } = await openTable();
  const fabrics = [await addFinish(app, "Kumaş", "Keten"), await addFinish(app, "Kumaş", "Yün")];
  await editProduct(app, id, { finishIds: [1, 2, ...fabrics] });
  await editVariant(app, id, "MS-10-C", { finishIds: [2] });
  const grid = await open();
  await grid.send({ step: "pick *.1" });
  await grid.send({ picker_finishes: String(fabrics[0]), step: "pick 1.*" });
  await grid.send({ "axes[0].added": "90x90", step: "close-picker" });
  await grid.send({ fill_scope: "2.*", fill_text: "9.000", step: "pick *.2" });
  // Saving takes in the picker that is open.
  await grid.send({ picker_finishes: ["2", String(fabrics[1])] });
  const [linen, marble] = [[fabrics[0]], [2, fabrics[1]]];
  expect((await draft()).variants.map(({ finishIds }) => finishIds)).toEqual([
    [],
    linen,
    marble,
    [],
    linen,
    marble,
  ]);
});

test("200 variants save with every cell filled, among more combinations than are listed", async () => {
  const { app, id, open, draft } = await openTable();
  const variants = Array.from({ length: 199 }, (_, n) => variant([`Ö${n % 20}`, `T${n}`], 4000_00));
  await editProduct(app, id, { variants });
  const grid = await open();
  await grid.send({ new_row: ["0", "1"], step: "add-row" });
  const cells = Array.from({ length: 200 }, (_, row) =>
    CELL_INPUTS.map(([, name]): [string, string] => [
      `rows[${row}].${name}`,
      {
        price: "4.100",
        discount_price: "4.050",
        code: `K${row}`,
        quantity_breaks: "5: %5",
        finishes: "",
        photo: "",
      }[name] ?? "900,00",
    ]),
  );
  expect((await grid.send({ ...Object.fromEntries(cells.flat()), columns: COLUMNS })).errors).toEqual({});
  expect((await draft()).variants.filter(({ costKurus }) => costKurus === 900_00)).toHaveLength(200);

  const over = await open();
  await over.send({ new_row: ["0", "198"], step: "add-row" });
  await over.send({ fill_text: "4.100", step: "apply" });
  expect((await over.send()).errors[""]?.[0]).toContain("tabloda 201 tane var");
});

test("values keep their order when the first size lacks the first top", () => {
  const variants = [
    ["70", "B"],
    ["80", "A"],
    ["80", "B"],
    ["80", "C"],
  ].map((options) => ({ options }));
  expect([valuesOfAxis(variants, 0), valuesOfAxis(variants, 1)]).toEqual([
    ["70", "80"],
    ["A", "B", "C"],
  ]);
});

function gridOf(...added: string[]) {
  const axes = added.map((values, index) => ({ name: `S${index}`, added: values }));
  return takeStep({ axes }, "apply", { finishes: [], photoIds: [] });
}

function pasted(grid: Grid, text: string, row = 0) {
  const { rows, note } = paste(grid, { column: "priceKurus", scope: "", text }, row);
  if (rows === grid.rows) return note;
  return rows
    .map(({ active, cells }) => (active ? [cells.priceKurus, cells.code].filter(Boolean).join("+") : "off"))
    .join(" ");
}

test.each([
  ["a column", "1.100\r\n1.200,50\r\n", 1, " 1.100 1.200,50   "],
  ["a block", "11\tK1\n12\tK2", 0, "11+K1 12+K2    "],
  ["a matrix with gaps", "11\t-\t13\n21\t₺22\t", 0, "11 off 13 21 ₺22 off"],
  ["one line of a matrix", "21\t22\t23", 3, "   21 22 23"],
  ["a turned matrix", "11\t21\n12\t22\n13\t23", 0, "11 12 13 21 22 23"],
  ["a matrix with headings", "\t80 X 80\t70x70\nc\t23\t13\nA\t21\t11", 4, "11  13 21  23"],
  ["a list with its values", "B\t80x80\t22\tK\nA\t70x70\t11\t", 0, "11    22+K "],
  ["an unknown heading", "\tA\tD\n70x70\t1\t2", 0, "“D” değerler arasında yok"],
  ["too many lines", "1\n2\n3", 4, "3 satır kopyaladınız"],
  ["a matrix of another width", "1\t2\t3\t4", 0, "4 sütun kopyaladınız"],
])("pasting %s", (_, text, row, expected) => {
  const result = pasted(gridOf("70x70, 80x80", "A, B, C"), text, row);
  expect(result.startsWith("Yapıştırılmadı") ? result.match(expected)?.[0] : result).toBe(expected);
});

test("a headed matrix gives a plain product its axes, and fills the chosen part of three", () => {
  const text = "Ölçü\tAhşap\tMermer\n70x70\t11\t12\n80x80\t21\t";
  const grid = readGrid(gridValues(paste(readGrid({}), { column: "priceKurus", scope: "", text }, null)));
  expect(
    grid.rows
      .filter(({ active }) => active)
      .map(({ at, cells }) => [...optionsAt(grid.axes, at), cells.priceKurus]),
  ).toEqual([
    ["70x70", "Ahşap", "11"],
    ["70x70", "Mermer", "12"],
    ["80x80", "Ahşap", "21"],
  ]);
  expect(pasted(gridOf("Alçak, Yüksek", "70x70, 80x80", "Ahşap, Mermer"), text, 4)).toBe("    11 12 21 off");
});

test("another value does not inherit a code that was made from the old one, whatever the product's code is now", async () => {
  const { app, id, open, draft } = await openTable();
  await editVariant(app, id, "MS-10-B", { code: "ESKI-80X80-COMPACT" });
  await (await open()).send({ "values_b[1].text": "Cam", "values_b[1].change": "other" });
  expect((await draft()).variants.map(({ code }) => code)).toContain("MS-10-80X80-CAM");
});

test("a maker's code stays when an axis is added", async () => {
  const { app, user } = await signedIn("admin");
  const variants = ["70", "80"].map((size) => variant([size], 100_00, { code: `MK-${size}` }));
  const id = await addTable(app, { axes: ["Ölçü"], variants });
  const grid = await openEditor(user, `/admin/products/${id}/variants`);
  await grid.send({ step: "add-axis" });
  await grid.send({ "axes[1].name": "Tabla", "axes[1].added": "Werzalit" });
  expect((await grid.send()).status).toBe(303);
  expect((await storedProduct(app, id)).draft.variants.map(({ code }) => code)).toEqual(["MK-70", "MK-80"]);
});
