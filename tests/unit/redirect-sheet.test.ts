import { expect, test } from "vitest";
import { readAddressFile } from "~/features/content/redirects/read.server";

test.each([
  "/hakkimizda/;/about",
  "Eski Adres;Yeni Adres\n/hakkimizda/;/about",
  "YENİ ADRES;ESKİ ADRES\n/about;/hakkimizda/",
])("%j leads from the old address to the new", async (sheet) => {
  expect(await readAddressFile(Buffer.from(sheet))).toMatchObject([
    { address: "/hakkimizda/", target: "/about" },
  ]);
});
