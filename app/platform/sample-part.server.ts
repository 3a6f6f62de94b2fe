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
}
