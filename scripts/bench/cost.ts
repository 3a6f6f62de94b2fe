import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { skipped, type Bench, type Figure } from "./scenario";

const CLIENTS = 4;
const ROUNDS = 3;
const ROUND_MS = 1200;
const WARM_UP_MS = 1500;
const TURNS = 20;
const REQUESTS_A_TURN = 24;

let origins = 0;
/** The page cache keeps origins apart, so each of these requests is a miss. */
export function uncached(): Record<string, string> {
  return { "X-Forwarded-Host": `${process.pid}-${origins++}.example` };
}
export const HAS_CPU_TIMES = process.platform === "linux";
export const NO_CPU_TIMES = skipped("Cost", "reads a process's CPU time from /proc");

const BARE_SERVER = `
  const page = Buffer.alloc(60_000, "<p>Vitrin</p>");
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Length": page.length };
  const server = require("node:http").createServer((_, response) => response.writeHead(200, headers).end(page));
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

export interface Target {
  url: string;
  pid: number;
}

export interface Requests {
  /** The address of the nth request. */
  path: (nth: number) => string;
  headers?: (nth: number) => Record<string, string>;
}

/** Microseconds of CPU that a bare `node:http` server takes to send a fixed 60 kB page. */
export async function measureYardstick({ defer }: Bench): Promise<number> {
  const child = spawn(process.execPath, ["-e", BARE_SERVER]);
  defer(() => child.kill());
  const [port] = (await once(child.stdout, "data")) as [Buffer];
  return cpuPerRequest({ url: `http://127.0.0.1:${Number(port)}`, pid: child.pid ?? 0 }, { path: () => "/" });
}

/** Microseconds of the server's CPU, on all its threads, for each request: the median of some rounds after a warm-up. */
export async function cpuPerRequest(target: Target, requests: Requests): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  let sent = 0;
  const round = async (ms: number): Promise<number> => {
    const before = { sent, cpu: cpuOf(target.pid) };
    const end = performance.now() + ms;
    await send(target, requests, agent, () => (performance.now() < end ? sent++ : null));
    return (cpuOf(target.pid) - before.cpu) / (sent - before.sent);
  };
  try {
    await round(WARM_UP_MS);
    const rounds: number[] = [];
    while (rounds.length < ROUNDS) rounds.push(await round(ROUND_MS));
    return rounds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? NaN;
  } finally {
    agent.destroy();
  }
}

/** The same for servers that are compared. They take short turns, because speed drifts, and differs between cores. */
export async function cpuInTurns(
  targets: Target[],
  requests: Requests | ((target: Target) => Requests),
): Promise<number[]> {
  const before = targets.map(({ pid }) => cpuOf(pid));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const target of targets) {
      const own = typeof requests === "function" ? requests(target) : requests;
      const path = (nth: number): string => own.path(turn * REQUESTS_A_TURN + nth);
      await warmUp(target, { ...own, path }, REQUESTS_A_TURN);
    }
  }
  return targets.map(({ pid }, index) => (cpuOf(pid) - (before[index] ?? 0)) / (TURNS * REQUESTS_A_TURN));
}

export async function warmUp(target: Target, requests: Requests, count: number): Promise<void> {
  const agent = new Agent({ keepAlive: true });
  let sent = 0;
  await send(target, requests, agent, () => (sent < count ? sent++ : null)).finally(() => agent.destroy());
}

/** Keeps every client busy until `next` gives no number. */
async function send(
  target: Target,
  requests: Requests,
  agent: Agent,
  next: () => number | null,
): Promise<void> {
  const client = async (): Promise<void> => {
    for (let nth = next(); nth !== null; nth = next())
      await fetchWhole(target.url + requests.path(nth), agent, {
        "Accept-Encoding": "gzip, deflate, br",
        ...requests.headers?.(nth),
      });
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

export function atMost(what: string, limit: number, value: number, detail = ""): Figure {
  const measured = `${value.toFixed(value < 10 ? 2 : 0)}${detail && ` (${detail})`}`;
  return { what, target: `≤ ${limit}`, measured, verdict: value <= limit ? "ok" : "missed" };
}

export function residentMegabytes(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

function cpuOf(pid: number): number {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")),
  );
  return nanoseconds.reduce((sum, each) => sum + each, 0) / 1000;
}

function fetchWhole(url: string, agent: Agent, headers: Record<string, string>): Promise<void> {
  return new Promise((resolve, reject) => {
    get(url, { agent, headers }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on("end", resolve);
    }).on("error", reject);
  });
}
