import { accessSync, constants, existsSync } from "node:fs";
import path from "node:path";
import type { Database } from "better-sqlite3";
import { findDamage, inspectDatabase } from "@database/inspect";
import { refuseNewer, SCHEMA_VERSION, versionOf } from "@database/migrate";
import type { Config } from "~/platform/config.server";
import { readSecret } from "~/platform/secret.server";
import {
  attachmentPath,
  ATTACHMENTS_FOLDER,
  isAttachmentWhole,
  listAttachmentFiles,
  listAttachmentRows,
} from "./attachments.server";
import { DATABASE_FILE, listUploads, requireSite, SECRET_FILE, UPLOADS_FOLDER } from "./layout.server";
import { listStoredFiles, missingParts } from "./stored-files.server";
import { isSwapUnfinished } from "./swap.server";

export interface Finding {
  area: "configuration" | "database" | "files";
  /** A problem means that something is lost or broken; a warning does no harm to the data. */
  level: "problem" | "warning";
  text: string;
}

/** Changes nothing and is safe beside a running server. A healthy site has no findings. */
export function checkSite(config: Config): Finding[] {
  const { dataDir } = config;
  requireSite(dataDir);
  if (isSwapUnfinished(dataDir)) {
    return [
      problem("database", "A restore is unfinished. If it was interrupted, `vitrin serve` finishes it."),
    ];
  }
  const data = problemIfThrown("database", () =>
    inspectDatabase(path.join(dataDir, DATABASE_FILE), (sqlite) => checkData(sqlite, dataDir)),
  );
  return [...checkConfiguration(config), ...data];
}

function checkConfiguration({ dataDir, publicUrl, trustProxy }: Config): Finding[] {
  const folders = [".", path.dirname(DATABASE_FILE), UPLOADS_FOLDER].map((name) => path.join(dataDir, name));
  const findings = folders
    .filter((folder) => !isWritable(folder))
    .map((folder) => problem("configuration", `${folder} is missing, or Vitrin cannot write to it.`));
  const secretFile = path.join(dataDir, SECRET_FILE);
  findings.push(
    ...problemIfThrown("configuration", () => {
      if (!existsSync(secretFile)) throw new Error(`${secretFile} is missing. Links in sent mail need it.`);
      readSecret(secretFile);
      return [];
    }),
  );
  if (publicUrl?.startsWith("https:") && trustProxy === 0) {
    const text =
      "PUBLIC_URL is https but TRUST_PROXY is 0, so all visitors share the proxy's address and its limits.";
    findings.push(warning("configuration", text));
  }
  return findings;
}

function checkData(sqlite: Database, dataDir: string): Finding[] {
  refuseNewer(sqlite);
  const damage = findDamage(sqlite);
  if (damage.length > 0) return damage.map((text) => problem("database", text));
  if (versionOf(sqlite) === 0) return [problem("database", `${sqlite.name} is empty.`)];

  const findings = sqlite
    .prepare<[], { table: string; parent: string; total: number }>(
      `select "table", parent, count(*) as total from pragma_foreign_key_check group by 1, 2`,
    )
    .all()
    .map(({ table, parent, total }) =>
      problem("database", `Rows of ${table} that point at nothing in ${parent}: ${total}.`),
    );
  if (versionOf(sqlite) < SCHEMA_VERSION) {
    findings.push(
      warning("database", "It is from an older version, and will be migrated at the next start."),
    );
  }
  return [...findings, ...checkFiles(sqlite, dataDir), ...checkAttachments(sqlite, dataDir)];
}

/** Each finding is checked twice, because a running server may have stored or deleted the file meanwhile. */
function checkFiles(sqlite: Database, dataDir: string): Finding[] {
  const row = sqlite.prepare("select 1 from files where id = ?");
  const missing = listStoredFiles(sqlite).flatMap((file) => {
    const parts = missingParts(dataDir, file);
    return parts.length > 0 && row.get(file.id) ? parts : [];
  });
  const orphans = listUploads(dataDir)
    .filter((name) => !row.get(name))
    .map((name) => `${UPLOADS_FOLDER}/${name}`)
    .filter((name) => name !== ATTACHMENTS_FOLDER && existsSync(path.join(dataDir, name)));
  return [
    ...missing.map((name) => problem("files", `${name} is missing or empty.`)),
    ...orphans.map((name) => warning("files", `${name} is orphaned: no record names it.`)),
  ];
}

/** A row comes before its file and goes after it, so each side is read before the other is asked. */
function checkAttachments(sqlite: Database, dataDir: string): Finding[] {
  const broken = listAttachmentRows(sqlite, "attachments").filter((row) => !isAttachmentWhole(dataDir, row));
  const files = listAttachmentFiles(dataDir);
  const [loose, attached] = (["looseAttachments", "attachments"] as const).map(
    (table) => new Set(listAttachmentRows(sqlite, table).map(({ fileKey }) => fileKey)),
  );
  return [
    ...broken
      .filter(({ fileKey }) => attached?.has(fileKey))
      .map(({ fileKey }) => problem("files", `${ATTACHMENTS_FOLDER}/${fileKey} is missing or cut short.`)),
    ...files
      .filter((key) => !loose?.has(key) && !attached?.has(key) && existsSync(attachmentPath(dataDir, key)))
      .map((key) => warning("files", `${ATTACHMENTS_FOLDER}/${key} is orphaned: no record names it.`)),
  ];
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function problemIfThrown(area: Finding["area"], check: () => Finding[]): Finding[] {
  try {
    return check();
  } catch (error) {
    return [problem(area, error instanceof Error ? error.message : String(error))];
  }
}

function problem(area: Finding["area"], text: string): Finding {
  return { area, level: "problem", text };
}

function warning(area: Finding["area"], text: string): Finding {
  return { area, level: "warning", text };
}
