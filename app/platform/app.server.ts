import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { openDatabase, type Database } from "@database/connection";
import "~/locales/texts.server";
import { Changes } from "./changes.server";
import type { Config } from "./config.server";
import { Refusal } from "./refusal";

/** Everything that loaders, actions and commands depend on, assembled in one place. */
export interface App {
  config: Config;
  db: Database;
  changes: Changes;
  uploadsDir: string;
  secret: Buffer;
  now: () => number;
}

export function openApp(config: Config, now: () => number = Date.now): App {
  const databaseDir = writableFolder(config, "database");
  const uploadsDir = writableFolder(config, "uploads");
  const db = openDatabase(path.join(databaseDir, "vitrin.sqlite"));
  const secret = readOrCreateSecret(path.join(databaseDir, "secret.key"));
  return { config, db, changes: new Changes(db, now), uploadsDir, secret, now };
}

export async function closeApp(app: App): Promise<void> {
  app.changes.endSubscriptions();
  await app.db.close();
}

function writableFolder(config: Config, name: string): string {
  const folder = path.join(config.dataDir, name);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(`DATA_DIR must be a folder that Vitrin can write to. ${String(error)}`);
  }
  return folder;
}

function readOrCreateSecret(file: string): Buffer {
  if (!existsSync(file)) {
    // Linked into place, so that the file is never seen half written and the first of two processes wins.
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
  const secret = Buffer.from(readFileSync(file, "utf8").trim(), "hex");
  if (secret.length < 32)
    throw new Refusal(`${file} is damaged. Restore it, or delete it to get a new secret.`);
  return secret;
}
