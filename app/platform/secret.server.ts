import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Refusal } from "./refusal";

export function readOrCreateSecret(file: string): Buffer {
  if (!existsSync(file)) {
    // Written to a temporary file and hard-linked, so that it is never read half written and the first of two
    // processes wins.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readSecret(file);
}

export function readSecret(file: string): Buffer {
  const secret = Buffer.from(readFileSync(file, "utf8").trim(), "hex");
  if (secret.length < 32)
    throw new Refusal(`${file} is damaged. Restore it, or delete it to get a new secret.`);
  return secret;
}
