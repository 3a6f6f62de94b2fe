import { writeFileSync } from "node:fs";
import path from "node:path";
import { createAccount, signIn, vitrin } from "../../../tests/support/command-line";
import { findAcknowledged, newLedger, startWriting } from "../load";
import { all, none, type Bench, type Figure } from "../scenario";

const IMPORTS = 5;
const ROWS = 500;

/** The command line imports products while the server takes writes. */
export default async function lock({ folder, serve }: Bench): Promise<Figure[]> {
  await createAccount(folder);
  const server = await serve(folder);
  const ledger = newLedger();
  const load = startWriting(server.url, await signIn(server.url), ledger);
  await load.underWay;

  const sheet = path.join(folder, "products.csv");
  const imported: boolean[] = [];
  for (let round = 0; round < IMPORTS; round++) {
    const rows = Array.from({ length: ROWS }, (_, row) => `Masa ${round}-${row};Masalar;100`);
    writeFileSync(sheet, ["Ürün Adı;Kategori;Fiyat", ...rows].join("\n"));
    const { stdout, stderr } = await vitrin(folder, ["import", sheet]);
    process.stderr.write(stderr);
    imported.push(stdout.includes(`Imported: ${ROWS} created`));
  }
  await load.stop();

  return [
    all(`Imports of ${ROWS} rows that succeed`, imported),
    all("Acknowledged writes that are there", findAcknowledged(folder, ledger)),
    none("Writes that fail", ledger.refused + ledger.cutOff),
  ];
}
