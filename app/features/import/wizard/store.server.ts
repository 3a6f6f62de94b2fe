import { hash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, open, readdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { seesCost, type User } from "~/features/users/user";
import { pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { discardStaged, stagingFolder } from "~/platform/files/store.server";
import type { Entries } from "./entries.server";
import { LISTS, type Entry, type ListName, type Review } from "./review";

// An upload is a folder among the staged files, which are never served and are swept a day after their last use.
const FOLDER_PREFIX = "import-";
const ID = /^[0-9a-f-]{36}$/;
const ENTRIES_PER_PAGE = 50;

export interface Upload {
  id: string;
  fileName: string;
  at: number;
  /** A Yönetici uploaded it. Only then are its costs read, and nobody else may open it. */
  withCosts: boolean;
  /** Why the last step failed. Set before each step starts, so that it also reports a step cut off by a restart. */
  trouble: string | null;
}

/** Written inside the import's transaction, so it counts only if that batch's activity exists. */
export interface Result extends Review {
  batchId: number;
  at: number;
}

interface Reports {
  preview: Review;
  result: Result;
}

export interface EntryPage {
  list: ListName;
  entries: Entry[];
  paging: Paging;
}

/** Any of a file's sheets and columns may hold costs, whatever its preview shows now. */
export function mayOpen({ withCosts }: Upload, user: User): boolean {
  return !withCosts || seesCost(user);
}

export async function keepUpload(
  app: App,
  staged: string,
  fileName: string,
  withCosts: boolean,
): Promise<Upload> {
  const upload = { id: randomUUID(), fileName, at: app.now(), withCosts, trouble: null };
  await mkdir(folderOf(app, upload.id));
  await rename(staged, fileOf(app, upload.id, "sheet"));
  await saveUpload(app, upload);
  return upload;
}

export function saveUpload(app: App, upload: Upload): Promise<void> {
  return replaceFile(fileOf(app, upload.id, "upload"), [JSON.stringify(upload)]);
}

export async function findUpload(app: App, id: string): Promise<Upload | null> {
  return ID.test(id) ? readLine<Upload>(fileOf(app, id, "upload"), 0) : null;
}

/** Newest first. */
export async function listUploads(app: App): Promise<Upload[]> {
  const names = existsSync(stagingFolder(app)) ? await readdir(stagingFolder(app)) : [];
  const ids = names.filter((name) => name.startsWith(FOLDER_PREFIX));
  const uploads = await Promise.all(ids.map((name) => findUpload(app, name.slice(FOLDER_PREFIX.length))));
  return uploads.filter((upload) => upload !== null).sort((a, b) => b.at - a.at);
}

export function removeUpload(app: App, id: string): Promise<void> {
  return discardStaged(folderOf(app, id));
}

export function readUploadedSheet(app: App, id: string): Promise<Buffer> {
  return readFile(fileOf(app, id, "sheet"));
}

/** The report is the first line and each page of a list another, so that showing a page parses only that. */
export async function saveReport<Name extends keyof Reports>(
  app: App,
  id: string,
  name: Name,
  report: Omit<Reports[Name], "digest">,
  entries: Entries,
): Promise<void> {
  const pages = LISTS.flatMap((list) =>
    Array.from({ length: pagesIn(entries[list].length) }, (_, page) =>
      JSON.stringify(entries[list].slice(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE)),
    ),
  );
  const digest = hash("sha256", pages.map((page) => hash("sha256", page)).join());
  await replaceFile(fileOf(app, id, name), [JSON.stringify({ ...report, digest }), ...pages]);
}

export function findReport<Name extends keyof Reports>(
  app: App,
  id: string,
  name: Name,
): Promise<Reports[Name] | null> {
  return readLine(fileOf(app, id, name), 0);
}

export async function readEntries(
  app: App,
  id: string,
  name: keyof Reports,
  { counts }: Review,
  wanted: { list: ListName | null; page: number },
): Promise<EntryPage | null> {
  const list = [wanted.list, ...LISTS].find((candidate) => candidate && counts[candidate] > 0);
  if (!list) return null;
  const paging = pagingFor(wanted.page, counts[list], ENTRIES_PER_PAGE);
  const earlier = LISTS.slice(0, LISTS.indexOf(list)).reduce((sum, other) => sum + pagesIn(counts[other]), 0);
  const entries = await readLine<Entry[]>(fileOf(app, id, name), earlier + paging.page);
  return { list, paging, entries: entries ?? [] };
}

function pagesIn(entries: number): number {
  return Math.ceil(entries / ENTRIES_PER_PAGE);
}

function folderOf(app: App, id: string): string {
  return path.join(stagingFolder(app), FOLDER_PREFIX + id);
}

function fileOf(app: App, id: string, name: keyof Reports | "sheet" | "upload"): string {
  return path.join(folderOf(app, id), name);
}

async function replaceFile(file: string, lines: string[]): Promise<void> {
  const draft = `${file}.draft`;
  // Some versions of readline also end a line at these, and JSON leaves them bare.
  const escaped = lines.map(
    (line) => `${line.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`,
  );
  await writeFile(draft, escaped, { flush: true });
  await rename(draft, file);
}

async function readLine<Value>(file: string, wanted: number): Promise<Value | null> {
  if (!existsSync(file)) return null;
  const handle = await open(file);
  try {
    let index = 0;
    for await (const line of handle.readLines()) if (index++ === wanted) return JSON.parse(line) as Value;
    return null;
  } finally {
    await handle.close();
  }
}
