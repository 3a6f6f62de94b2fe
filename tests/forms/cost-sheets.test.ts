import { addAccount } from "../support/app";
import { ADMIN } from "../support/command-line";
import { expect, test } from "../support/forms";
import { read } from "../support/sheets";

test("only a Yönetici's export and template have Maliyet", async ({ admin, page: editor, site }) => {
  await site.importCsv("Kod;Ad;Kategori;Fiyat;Adet İndirimi;Maliyet\nS-9;Sedir;Sedirler;2.500;20: %5;1.380");
  await addAccount(site.dataDir, "editor@example.com", "editor");
  await editor.goto("/admin/login");
  editor.fill("E-posta", "editor@example.com");
  editor.fill("Şifre", ADMIN.password);
  await editor.pressEnter("Şifre");

  for (const address of ["/admin/products/export?format=xlsx", "/admin/import/template?columns=all"]) {
    const lists = [];
    for (const user of [admin, editor]) {
      const { titles } = await read(Buffer.from(await (await user.fetch(address)).arrayBuffer()));
      lists.push(titles.map(({ title }) => title));
    }
    const [ofAdmin, ofEditor] = lists;
    expect(ofAdmin).toContain("Maliyet");
    expect(ofEditor).toEqual(ofAdmin!.filter((title) => title !== "Maliyet"));
  }
});
