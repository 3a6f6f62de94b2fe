import { sql, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import type { Change } from "./changes.server";

/** Stores a file of the sample content, and gives its id. */
export interface SampleFiles {
  photo: (name: string) => Promise<string>;
  video: (name: string) => Promise<string>;
}

/** One feature's share of the sample content. */
export interface SamplePart {
  /** Stores its files, which is slow, and gives back the step that writes its rows. The products exist by then. */
  prepare: (files: SampleFiles) => Promise<(change: Change) => Promise<void>>;
  /** Deletes its rows that are still marked as sample. Sample settings are removed centrally. */
  remove: (change: Change) => Promise<void>;
  /** Its rows that have lost the mark, and may still hold some of the sample's values. */
  findEdited?: (db: Reader, fileOrigin: FileOrigin) => Promise<EditedSample[]>;
}

/** Who wrote a field's value. */
export type Origin = "sample" | "owner" | "nobody";
export type FileOrigin = (fileId: string | null) => Origin;

export interface EditedSample {
  name: string;
  /** Of the fields that it cannot be shown without. */
  essential: Origin[];
  /** Of the fields that `trim` blanks when they are the sample's. */
  optional: Origin[];
  trim?: (change: Change, hide: boolean) => Promise<unknown>;
  /** Left out when its kind cannot be hidden. */
  isShown?: boolean;
  /** Left out when it may hold work of the owner's that the origins do not cover. */
  remove?: (change: Change) => Promise<unknown>;
}

export function originOf<Value>(value: Value, sample: Value): Origin {
  if (value === "" || value === null) return "nobody";
  return value === sample ? "sample" : "owner";
}

/** For a heading such as a question or a job title, which claims nothing and stays above the owner's text. */
export function headingOrigin(value: string, sample: string): Origin {
  return value === sample ? "nobody" : "owner";
}

export function ownText(value: string, sample: string): string {
  return value === sample ? "" : value;
}

export function ownFile(fileId: string | null, fileOrigin: FileOrigin): string | null {
  return fileOrigin(fileId) === "owner" ? fileId : null;
}

type SampleTable = {
  [Name in keyof Tables]: Tables[Name] extends { id: unknown; isSample: unknown } ? Name : never;
}[keyof Tables];

/** The sample is the first thing that a site stores and no id is used twice, so the nth of `samples` has id n. */
export async function editedRows<Table extends SampleTable, Sample>(
  db: Reader,
  table: Table,
  samples: readonly Sample[],
): Promise<[Selectable<Tables[Table]>, Sample][]> {
  const { rows } = await sql<Selectable<Tables[Table]> & { id: number }>`
    select * from ${sql.table(table)} where id <= ${samples.length} and isSample = 0`.execute(db);
  return samples.flatMap((sample, index) =>
    rows
      .filter(({ id }) => id === index + 1)
      .map((row): [Selectable<Tables[Table]>, Sample] => [row, sample]),
  );
}
