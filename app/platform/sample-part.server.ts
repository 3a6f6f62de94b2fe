import { sql, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import type { Change } from "./changes.server";

/** Stores a file of the sample content, and gives its id. */
export interface SampleFiles {
  photo: (name: string) => Promise<string>;
  video: (name: string) => Promise<string>;
  document: (name: string) => Promise<string>;
}

export interface SamplePart {
  /**
   * Stores its files, which is slow, and returns a function that writes its rows. That runs after the products are
   * written.
   */
  prepare: (files: SampleFiles) => Promise<(change: Change) => Promise<void>>;
  /** Deletes its rows that are still marked as sample. Sample settings are removed centrally. */
  remove: (change: Change) => Promise<void>;
  /** Finds rows that the owner has edited but that may still hold sample values. */
  findEdited?: (db: Reader, fileOrigin: FileOrigin) => Promise<EditedSample[]>;
}

/** Who wrote a field's value. */
export type Origin = "sample" | "owner" | "nobody";
export type FileOrigin = (fileId: string | null) => Origin;

export interface EditedSample {
  name: string;
  /** The origins of the fields that the record needs in order to be shown. */
  essential: Origin[];
  /** The origins of the fields that `trim` blanks if they are still the sample's. */
  optional: Origin[];
  trim?: (change: Change, hide: boolean) => Promise<unknown>;
  /** Undefined when this kind of record cannot be hidden. */
  isShown?: boolean;
  /** Undefined when the record may hold owner's content that the origins above do not cover. */
  remove?: (change: Change) => Promise<unknown>;
}

export function originOf<Value>(value: Value, sample: Value): Origin {
  if (value === "" || value === null) return "nobody";
  return value === sample ? "sample" : "owner";
}

/** A sample heading, such as a question or a job title, makes no claim, so it may stay above the owner's text. */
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
