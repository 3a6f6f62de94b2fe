import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findMaster } from "~/platform/files/master.server";
import { signIn } from "../../../tests/support/command-line";
import { stored } from "../../../tests/support/traffic";
import { sampleSite } from "../catalogue";
import { findAcknowledged, newLedger, startWriting } from "../load";
import { salesWriters } from "../sales-load";
import { all, none, noted, type Bench, type Figure } from "../scenario";

const KILLS = Number(process.env.KILLS) || 100;
const LONGEST_LOAD_MS = 400;

/** SIGKILL during concurrent writes and uploads, on one data folder that each new server has to recover. */
export default async function kill({ folder: parent, serve }: Bench): Promise<Figure[]> {
  const folder = await sampleSite(parent, "site");
  let server = await serve(folder);
  const session = await signIn(server.url);
  const ledger = newLedger();
  const sound: boolean[] = [];
  const whole: boolean[] = [];

  for (let round = 1; round <= KILLS; round++) {
    const load = startWriting(server.url, session, ledger, salesWriters(server.url, session, folder));
    await load.underWay;
    await sleep((LONGEST_LOAD_MS * round) / KILLS);
    await server.stop("SIGKILL");
    await load.stop();

    server = await serve(folder);
    sound.push(isSound(folder));
    whole.push(hasEveryFile(folder));
  }

  return [
    all("Acknowledged writes that are there", findAcknowledged(folder, ledger)),
    all("Restarts with a sound database", sound),
    all("Restarts with every record's files", whole),
    none("Writes answered with an error", ledger.refused),
    noted(
      "Quote requests, orders and payments stored",
      stored(
        folder,
        "select 1 from quotes where consentText != '' and number is null union all select 1 from orders union all select 1 from payments",
      ).length,
    ),
    noted("Pictures stored", stored(folder, "select id from files").length),
  ];
}

function isSound(dataDir: string): boolean {
  return (
    stored(dataDir, "pragma integrity_check").join() === "ok" &&
    stored(dataDir, "pragma foreign_key_check").length === 0
  );
}

function hasEveryFile(dataDir: string): boolean {
  return stored(
    dataDir,
    "select id || ' ' || width from files where videoFormat is null and documentFormat is null",
  ).every((row) => {
    const [id = "", width] = row.split(" ");
    return findMaster(path.join(dataDir, "uploads", id), Number(width));
  });
}
