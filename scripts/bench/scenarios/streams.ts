import { once } from "node:events";
import { Agent, get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { REFETCH_SPREAD_MS } from "~/lib/live";
import { signIn } from "../../../tests/support/command-line";
import { stored, visit } from "../../../tests/support/traffic";
import { sampleSite } from "../catalogue";
import { readingDuring, warmUp } from "../reader";
import { all, noted, within, type Bench, type Figure } from "../scenario";

const STREAMS = 1000;
const WITH_FAVOURITES = 100;
const HOME_DATA = "/_.data?_routes=routes%2Fsite%2Flayout%2Croutes%2Fsite%2Fcontent%2Fhome";

/** A thousand open home pages hear of an edit, and each asks for its data as a browser would. */
export default async function streams(bench: Bench): Promise<Figure[]> {
  const { url, dataDir } = await bench.serve(await sampleSite(bench.folder, "site"));
  const session = await signIn(url);
  const agent = new Agent({ keepAlive: true, maxFreeSockets: STREAMS });
  bench.defer(() => agent.destroy());
  const open = async (path: string, cookie = ""): Promise<IncomingMessage> =>
    (
      (await once(
        get(url + path, { agent, headers: { cookie, "accept-encoding": "gzip, deflate, br" } }),
        "response",
      )) as [IncomingMessage]
    )[0];
  const listeners: IncomingMessage[] = [];
  while (listeners.length < STREAMS) {
    const stream = await open("/events");
    await once(stream, "data");
    listeners.push(stream.on("error", () => undefined));
  }
  await warmUp(url);

  const [title = ""] = stored(dataDir, "select title from heroSlides where id = 1");
  const start = performance.now();
  const visitors = Promise.all(
    listeners.map(async (stream, nth) => {
      const signal = AbortSignal.timeout(30_000);
      while (!String(await once(stream, "data", { signal })).includes("slides"));
      const heardMs = performance.now() - start;
      await sleep(Math.random() * REFETCH_SPREAD_MS);
      const answer = await open(HOME_DATA, nth < WITH_FAVOURITES ? "vitrin_favorites=1" : "");
      const decompress = answer.headers["content-encoding"] === "br" ? brotliDecompressSync : gunzipSync;
      const data = decompress(await buffer(answer)).toString();
      return {
        heardMs,
        doneMs: performance.now() - start,
        isFresh: data.includes("slides") && !data.includes(title),
      };
    }),
  );
  const save = async (): Promise<void> => {
    const { status } = await visit(`${url}/admin/hero-slider/1/delete`, session, new URLSearchParams());
    if (status !== 303) throw new Error(`The edit was answered with ${status}`);
  };
  const [pages] = await Promise.all([readingDuring(url, visitors), save()]);
  const results = await visitors;
  return [
    within(`An edit reaches ${STREAMS} streams`, 1000, Math.max(...results.map(({ heardMs }) => heardMs))),
    all(
      "Refetches that show it",
      results.map(({ isFresh }) => isFresh),
    ),
    noted("The last refetch ends, ms", Math.round(Math.max(...results.map(({ doneMs }) => doneMs)))),
    ...pages,
  ];
}
