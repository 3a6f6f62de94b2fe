import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { tempFolder } from "./folders";

const KEYS = { access_key: "ERISIM", secret_key: "cok/gizli+anahtar" };

/** A real S3 server on the loopback address, and the panel's fields for it. */
export async function startS3() {
  const root = tempFolder();
  mkdirSync(path.join(root, "yedek"));
  let stop = () => Promise.resolve();

  function start(port: string) {
    const args = [
      "serve",
      "s3",
      root,
      "--addr",
      `127.0.0.1:${port}`,
      "--auth-key",
      `${KEYS.access_key},${KEYS.secret_key}`,
      "--config",
      "",
    ];
    const child = spawn("rclone", args, { env: { PATH: process.env.PATH, HOME: root } });
    const exited = once(child, "exit");
    stop = () => (child.kill("SIGKILL"), exited.then(() => undefined));
    return new Promise<string>((resolve) =>
      child.stderr.on("data", (chunk) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk));
        if (address) resolve(address[0]);
      }),
    );
  }

  const endpoint = await start("0");
  onTestFinished(() => stop());
  return {
    folder: path.join(root, "yedek"),
    fields: { endpoint, bucket: "yedek", ...KEYS },
    stop: () => stop(),
    restart: () => start(new URL(endpoint).port),
  };
}
