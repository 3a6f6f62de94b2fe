import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const BIN = path.resolve(import.meta.dirname, "../../scripts/vitrin.js");

export const ADMIN = { email: "yonetici@example.com", password: "deneme-parolası" };

// No test's process lives long enough to repay a collector's threads, nor a command the optimising compiler. The
// benchmark's must run as an owner's do.
const SERVER_FLAGS = process.env.BENCHMARK ? [] : ["--single-threaded-gc", "--min-semi-space-size=16"];
const COMMAND_FLAGS = process.env.BENCHMARK ? [] : [...SERVER_FLAGS, "--no-opt"];

function environment(dataDir: string, env: Record<string, string> = {}) {
  return { PATH: process.env.PATH, TZ: "UTC", DATA_DIR: dataDir, PORT: "0", ...env };
}

/** Runs the built command line, as an owner would. */
export function vitrin(
  dataDir: string,
  args: string[],
  options: { input?: string; env?: Record<string, string> } = {},
) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [...COMMAND_FLAGS, BIN, ...args],
      { env: environment(dataDir, options.env) },
      (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin!.on("error", () => undefined).end(options.input);
  });
}

export async function createAccount(dataDir: string, email = ADMIN.email, role = "admin") {
  const args = ["admin", "create", "--email", email, "--name", "Örnek Kullanıcı", "--role", role];
  const { status, stderr } = await vitrin(dataDir, args, { input: ADMIN.password });
  if (status !== 0) throw new Error(stderr);
}

/** The production server on a free port of the loopback address. */
export async function startServer(dataDir: string, args: string[] = [], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [...SERVER_FLAGS, BIN, "serve", ...args], {
    env: environment(dataDir, env),
  });
  const exited = once(child, "exit");
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const address = /running at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    child.on("close", () => reject(new Error(`The server did not start:\n${output.stderr}`)));
  });
  return {
    url,
    dataDir,
    output,
    pid: child.pid!,
    stop: async (signal: NodeJS.Signals = "SIGTERM") => {
      child.kill(signal);
      await exited;
      return child.exitCode;
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The value of the session cookie. */
export async function signIn(url: string, email = ADMIN.email, password = ADMIN.password) {
  const response = await fetch(`${url}/admin/login`, {
    method: "POST",
    body: new URLSearchParams({ email, password }),
    redirect: "manual",
  });
  return /vitrin_session=([^;]+)/.exec(response.headers.get("Set-Cookie") ?? "")?.[1] ?? null;
}
