import { copyFile, mkdir, readdir, realpath, rename, rm, statfs } from "node:fs/promises";
import path from "node:path";
import { dayOf } from "~/lib/dates";
import { copyDatabase } from "./copy-database.server";
import {
  CREDENTIALS_KEY_FILE,
  DATABASE_FILE,
  OFFSITE_FOLDER,
  SECRET_FILE,
  UPLOADS_FOLDER,
} from "./layout.server";
import { OffsiteError, restic, type Repository } from "./restic.server";

interface OffsiteCopy {
  id: string;
  time: string;
  paths: string[];
  /** From restic 0.17. */
  summary?: { total_bytes_processed: number };
}

/** Where the database and its keys wait to be sent. */
const OUTGOING = `${OFFSITE_FOLDER}/outgoing`;
// The container's name changes with every upgrade, and restic would then read every file again.
const HOST = ["--host", "vitrin"];
/** By count, not by age, so that neither a wrong clock nor a long stop deletes more. */
const KEPT = ["--keep-hourly=24", "--keep-daily=14", "--keep-weekly=8", "--keep-monthly=6"];
const SPARE_BYTES = 100 * 1024 * 1024;

/** The database is copied first, because stored files exist before their rows do and outlive them. */
export async function sendCopy(dataDir: string, repository: Repository, signal?: AbortSignal): Promise<void> {
  const outgoing = path.join(dataDir, OUTGOING);
  await rm(outgoing, { recursive: true, force: true });
  await mkdir(path.dirname(path.join(outgoing, DATABASE_FILE)), { recursive: true, mode: 0o700 });
  try {
    await copyDatabase(path.join(dataDir, DATABASE_FILE), path.join(outgoing, DATABASE_FILE));
    for (const name of [SECRET_FILE, CREDENTIALS_KEY_FILE])
      await copyFile(path.join(dataDir, name), path.join(outgoing, name));
    // restic would store a link to the uploads, and not what it leads to.
    const folders = [await realpath(outgoing), await realpath(path.join(dataDir, UPLOADS_FOLDER))];
    await restic(repository, ["unlock", "--no-cache"], { signal });
    await restic(
      repository,
      [
        "backup",
        "--quiet",
        ...HOST,
        ...cacheOf(dataDir),
        "--exclude=.staging",
        "--exclude=.orphans",
        ...folders,
      ],
      { signal },
    );
  } finally {
    await rm(outgoing, { recursive: true, force: true });
  }
}

/** Lays out the newest copy, or the last one before an instant, as a data folder. Gives its time, and writes nothing to the store. */
export async function fetchCopy(
  repository: Repository,
  folder: string,
  { before = Infinity, signal }: { before?: number; signal?: AbortSignal },
): Promise<number> {
  const readOnly = ["--no-lock", "--no-cache"];
  const copies = JSON.parse(
    await restic(repository, ["snapshots", "--json", ...HOST, ...readOnly], { signal }),
  ) as OffsiteCopy[];
  const copy = copies.findLast(({ time }) => Date.parse(time) < before);
  if (!copy) {
    const days = [...new Set(copies.map(({ time }) => dayOf(Date.parse(time))))];
    throw new OffsiteError(
      "gone",
      days.length > 0
        ? `No copy is that old. There are copies from ${days.join(", ")}.`
        : "The store holds no copy.",
    );
  }
  const { bavail, bsize } = await statfs(folder);
  const needed = (copy.summary?.total_bytes_processed ?? 0) + SPARE_BYTES;
  if (bavail * bsize < needed)
    throw new OffsiteError("space", `The copy needs ${Math.ceil(needed / 1_000_000)} MB of free disk space.`);

  const tree = path.join(folder, "tree");
  await restic(repository, ["restore", copy.id, "--target", tree, ...readOnly], { signal });
  for (const own of copy.paths) {
    const from = path.join(tree, own);
    if (!own.endsWith(OUTGOING)) await rename(from, path.join(folder, UPLOADS_FOLDER));
    else for (const name of await readdir(from)) await rename(path.join(from, name), path.join(folder, name));
  }
  await rm(tree, { recursive: true });
  return Date.parse(copy.time);
}

export async function thinCopies(
  dataDir: string,
  repository: Repository,
  signal?: AbortSignal,
): Promise<void> {
  await restic(
    repository,
    ["forget", "--quiet", "--prune", "--group-by=host", ...HOST, ...KEPT, ...cacheOf(dataDir)],
    { signal },
  );
}

function cacheOf(dataDir: string): string[] {
  return ["--cache-dir", path.join(dataDir, OFFSITE_FOLDER, "cache"), "--cleanup-cache"];
}
