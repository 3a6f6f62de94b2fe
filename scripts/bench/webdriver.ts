import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "./scenario";

export interface Engine {
  /** The driver's command line, which the port ends. */
  command: [string, ...string[]];
  capabilities: object;
}

export interface Browser {
  version: string;
  send: <Value>(path: string, body?: object) => Promise<Value>;
  run: <Value>(script: string, ...args: unknown[]) => Promise<Value>;
}

const PATIENCE_MS = 10_000;

/** The little of W3C WebDriver that the journeys need. Playwright drives only its own builds of these engines. */
export async function openBrowser(
  bench: Bench,
  { command: [program, ...args], capabilities }: Engine,
): Promise<Browser> {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
    env: { ...process.env, HOME: bench.folder },
  });
  await once(driver, "spawn");
  bench.defer(() => process.kill(-Number(driver.pid), "SIGKILL"));

  async function request<Value>(path: string, body?: object): Promise<Value> {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
    );
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(JSON.stringify(value).slice(0, 300));
    return value;
  }

  await eventually(() => request("/status"));
  const session = await request<{ sessionId: string; capabilities: { browserVersion: string } }>("/session", {
    capabilities: { alwaysMatch: capabilities },
  });
  const send: Browser["send"] = (path, body) => request(`/session/${session.sessionId}${path}`, body);
  return {
    version: session.capabilities.browserVersion,
    send,
    run: (script, ...values) => send("/execute/sync", { script, args: values }),
  };
}

export async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(150)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
