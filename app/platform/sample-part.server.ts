import type { Change } from "./changes.server";
import type { Setting } from "./settings.server";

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

/** Editing one field makes a whole setting the owner's, but a sample IBAN beside it is still not theirs. */
export async function blankLeftovers<Value extends object>(
  change: Change,
  setting: Setting<Value>,
  sample: Partial<Value>,
): Promise<void> {
  const { value, isSample } = await setting.read(change.tx);
  const leftovers = (Object.keys(sample) as (keyof Value)[]).filter((name) => value[name] === sample[name]);
  if (isSample || leftovers.length === 0) return;
  await setting.write(change, { ...value, ...Object.fromEntries(leftovers.map((name) => [name, ""])) });
}
