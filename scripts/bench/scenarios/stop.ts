import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { createAccount, signIn, type Server } from "../../../tests/support/command-line";
import { beginPost, beginUpload, databaseFile, enquiry, openStream } from "../../../tests/support/traffic";
import { all, within, type Bench, type Figure } from "../scenario";

const VISITOR_STREAMS = 200;
const LIMIT_MS = 5000;

/** SIGTERM with streams open and a form half sent, and then with requests that can never finish. */
export default async function stop({ folder, serve, defer }: Bench): Promise<Figure[]> {
  await createAccount(folder);
  const busy = await serve(folder);
  const session = await signIn(busy.url);
  const streams = await Promise.all([
    openStream(`${busy.url}/admin/events`, session),
    ...Array.from({ length: VISITOR_STREAMS }, () => openStream(`${busy.url}/events`)),
  ]);
  const form = await beginPost(`${busy.url}/contact`, null, enquiry("Yarıda kalan mesaj"));
  const [usual, status] = await Promise.all([timeStop(busy), sleep(200).then(() => form.finish())]);

  const stuck = await serve(folder);
  const otherProcess = new Sqlite(databaseFile(folder)).exec("begin immediate");
  defer(() => otherProcess.close());
  await beginUpload(stuck.url, session);
  void (await beginPost(`${stuck.url}/contact`, null, enquiry("Kilidi bekleyen mesaj"))).finish();
  const worst = await timeStop(stuck);

  return [
    within(`Exit with ${streams.length} streams open`, LIMIT_MS, usual.ms),
    all("Streams ended rather than cut", await Promise.all(streams.map(({ ended }) => ended))),
    all("Forms finished after the signal", [status === 303]),
    within("Exit with a stalled upload and a blocked write", LIMIT_MS, worst.ms),
    all("Exits with status 0", [usual.status === 0, worst.status === 0]),
  ];
}

async function timeStop(server: Server): Promise<{ status: number | null; ms: number }> {
  const start = performance.now();
  const status = await server.stop();
  return { status, ms: performance.now() - start };
}
