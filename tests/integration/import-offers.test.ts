import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  deleteSpecification,
  updateSpecification,
} from "~/features/catalogue/specification-admin/commands.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { applyImport, previewImport, uploadSheet } from "~/features/import/wizard/commands.server";
import type { Choices } from "~/features/import/wizard/review";
import { findReport, findUpload } from "~/features/import/wizard/store.server";
import type { App } from "~/platform/app.server";
import { makeStagingFolder, stagingPath } from "~/platform/files/store.server";
import { actor, openTestApp } from "../support/app";
import { exported } from "../support/sheets";

const LIST = readFileSync("tests/fixtures/makers-list.csv", "utf8");

async function upload(app: App, content: string, withCosts = true) {
  await makeStagingFolder(app);
  const path = stagingPath(app);
  writeFileSync(path, content);
  const { id, run } = await uploadSheet(app, { name: "liste.csv", path }, withCosts);
  await run.finished;
  const stored = (await findUpload(app, id))!;
  const review = async () => (await findReport(app, id, "preview"))!;
  /** Maps these positions, and leaves the others as they are shown. */
  const preview = async (roles: Record<number, "specifications" | "costKurus">, choices: Choices = {}) => {
    const columns = (await review()).titles.map(({ column }, at) => roles[at] ?? column);
    await (
      await previewImport(app, stored, { columns, ...choices })
    ).finished;
    return review();
  };
  const apply = async () => (await applyImport(app, actor, stored, {}, {})).finished;
  return { review, preview, apply };
}

test("a maker's other columns are offered with their kinds and risks, and none is taken unasked", async () => {
  const { app } = openTestApp();
  const { review, apply } = await upload(app, LIST);
  const { offers } = await review();
  expect(
    offers.map(({ column, risk }) => [column.name, risk ?? column.kind, column.unit].join(" ").trim()),
  ).toEqual([
    "İskelet choice",
    "Yanmazlık choice",
    "Martindale number devir",
    "Koli Adedi number",
    "Koli Hacmi number m³",
    "Taşıma Kapasitesi number kg",
    "Demonte yesNo",
    "Kullanım Alanı choices",
    "Garanti number yıl",
    "GTİP Kodu choice",
    "Tedarikçi private",
    "Alış Fiyatı cost",
    "Notlar private",
  ]);
  await apply();
  expect(await exported(app)).toHaveLength(5);
  expect(await listSpecifications(app.db.read)).toEqual([]);
});

test("the choice and its corrections are remembered with the header", async () => {
  const { app } = openTestApp();
  const specifications = { 5: { name: "Gövde", kind: "text" }, 8: { unit: "adet" } } as const;
  await (await upload(app, LIST)).preview({ 5: "specifications", 8: "specifications" }, { specifications });
  await (await upload(app, LIST)).apply();
  expect(await listSpecifications(app.db.read)).toMatchObject([
    { name: "Gövde", kind: "text" },
    { name: "Koli Adedi", kind: "number", unit: "adet" },
  ]);
});

test("a remembered column follows its renamed specification, and does not bring a deleted one back", async () => {
  const { app } = openTestApp();
  const first = await upload(app, LIST);
  await first.preview({ 6: "specifications", 15: "specifications" });
  await first.apply();
  const [fire, supplier] = await listSpecifications(app.db.read);
  await updateSpecification(app, actor, fire!.id, fire!.version, { ...fire!, name: "Yangın Sınıfı" });
  await deleteSpecification(app, actor, supplier!.id);

  await (await upload(app, LIST.replace("EN 1021", "M1"))).apply();
  expect(await listSpecifications(app.db.read)).toMatchObject([{ name: "Yangın Sınıfı" }]);
  expect(await exported(app)).toContainEqual(
    expect.objectContaining({ specifications: { "Yangın Sınıfı": "M1" } }),
  );
});

test("an Editör cannot take a cost column, even one that only a Yönetici's mapping names", async () => {
  const { app } = openTestApp();
  const list = "Kod;Ad;Kategori;Fiyat;Fabrika;Maliyet\nA;Masa;Masalar;100;60;60";
  const other = list.replace(";Maliyet", ";Raf");
  await (await upload(app, other)).preview({ 4: "costKurus" });

  const titled = await (await upload(app, list, false)).preview({ 5: "specifications" });
  expect(titled.problem).toContain("özellik olarak aktarılamaz");
  const editor = await upload(app, other, false);
  await editor.preview({});
  const { offers } = await editor.preview({ 4: "specifications" });
  expect(offers[0]).toMatchObject({ position: 4, isTaken: false, risk: "cost" });
});
