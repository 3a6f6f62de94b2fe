import { expect, test } from "vitest";
import { findRun } from "~/features/import/wizard/runs.server";
import { setRate } from "~/features/pricing/rates/commands.server";
import type { Role } from "~/features/users/user";
import { actor, addAccount, openTestApp, storedProduct } from "../support/app";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";
import { addTable, editVariant } from "../support/variants";

async function site() {
  const { app, dataDir } = openTestApp();
  const id = await addTable(app);
  await editVariant(app, id, "MS-10-A", { costKurus: 2345_00 });
  async function signIn(role: Role) {
    const email = `${role}@example.com`;
    await addAccount(dataDir, email, role);
    const user = routeClient(app);
    await user.post("/admin/login", { ...ADMIN, email });
    const finish = async ({ headers }: { headers: Headers }) => {
      const address = headers.get("Location")!;
      await findRun(app, address.split("/").at(-1)!)?.finished;
      return address;
    };
    return {
      ...user,
      finish,
      async upload(sheet: string) {
        const body = new FormData();
        body.set("file", new File([sheet], "liste.csv"));
        return finish(await user.post("/admin/import", body));
      },
    };
  }
  const firstVariant = async () => (await storedProduct(app, id)).draft.variants[0];
  return { app, firstVariant, admin: await signIn("admin"), editor: await signIn("editor") };
}

const SHEET = `Ürün Kodu;Ana Ürün Kodu;Varyant;Fiyat;Maliyet
MS-10-A;;;4.100;2.500
MS-10-B;;;7.000;
;MS-10;"Ölçü: 90x90; Tabla: Cam";9.000;`;

test("a Yönetici's preview shows each variant's changes, and is closed to an Editör", async () => {
  const { firstVariant, admin, editor } = await site();
  const address = await admin.upload(SHEET);
  const details = [
    { label: "70x70 / Werzalit" },
    { label: "Fiyat", before: "₺3.900", text: "₺4.100" },
    { label: "Maliyet", before: "₺2.345", text: "₺2.500" },
    { label: "80x80 / Compact · Fiyat", before: "₺6.800", text: "₺7.000" },
    { label: "Yeni varyant 90x90 / Cam", text: "₺9.000" },
  ];
  expect((await admin.get(address)).data).toMatchObject({ current: { page: { entries: [{ details }] } } });

  expect((await editor.get("/admin/import")).data).toMatchObject({ open: [] });
  for (const reply of [await editor.get(address), await editor.post(address, { intent: "apply" })])
    expect(reply.headers.get("Location")).toBe("/admin/import");
  expect(await firstVariant()).toMatchObject({ priceKurus: 3900_00 });

  await admin.finish(await admin.post(address, { intent: "apply" }));
  expect(await firstVariant()).toMatchObject({ priceKurus: 4100_00, costKurus: 2500_00 });
});

test("an Editör's import neither shows nor changes a stored cost, and says why", async () => {
  const { firstVariant, editor } = await site();
  const address = await editor.upload(SHEET);
  const columns = ["code", "parentCode", "options", "priceKurus", "costKurus"];
  const fields = new URLSearchParams(columns.map((name) => ["column", name]));
  await editor.finish(await editor.post(address, fields));
  const preview = JSON.stringify((await editor.get(address)).data);
  expect(preview).toContain("Maliyet sütunu okunmadı");
  expect(preview).not.toMatch(/2\.?345/);

  fields.set("intent", "apply");
  await editor.finish(await editor.post(address, fields));
  expect(await firstVariant()).toMatchObject({ priceKurus: 4100_00, costKurus: 2345_00 });
});

test("an Editör's list in another currency does not show the costs that it converts", async () => {
  const { app, editor, admin } = await site();
  await setRate(app, actor, "EUR", { value: 50_0000 });
  const sheet = "Ürün Kodu;Fiyat (EUR)\nMS-10-A;100\nMS-10-B;150\nMS-10-C;200";
  const previewOf = async (user: typeof editor) =>
    JSON.stringify((await user.get(await user.upload(sheet))).data);
  expect(await previewOf(admin)).toContain("₺2.345");
  expect(await previewOf(editor)).toContain("€100");
  expect(await previewOf(editor)).not.toMatch(/2\.345|46,90/);
});
