import { insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { readStoredTranslations, type StoredTranslation } from "~/platform/translations.server";

interface Translated {
  key: string;
  text: string;
  previous?: StoredTranslation;
}

export async function rememberTranslations(
  tx: Writer,
  batchId: number,
  written: { key: string; text: string }[],
  before: Map<string, StoredTranslation>,
): Promise<void> {
  const translated = written.map(({ key, text }): Translated => ({ key, text, previous: before.get(key) }));
  await tx
    .updateTable("batches")
    .set({ translations: JSON.stringify(translated) })
    .where("id", "=", batchId)
    .execute();
}

/** Puts back the English of the names that a batch translated, unless it has been edited since. */
export async function undoTranslations(tx: Writer, batchId: number): Promise<void> {
  const batch = await tx
    .selectFrom("batches")
    .select("translations")
    .where("id", "=", batchId)
    .executeTakeFirstOrThrow();
  const current = await readStoredTranslations(tx, "names");
  const untouched = (JSON.parse(batch.translations) as Translated[]).filter(
    ({ key, text }) => current.get(key)?.text === text,
  );
  await tx
    .deleteFrom("translations")
    .where("key", "in", anyOf(untouched.map(({ key }) => key)))
    .execute();
  insertRows(
    tx,
    "translations",
    untouched.flatMap(({ key, previous }) => (previous ? { ...previous, key } : [])),
  );
  await rememberTranslations(tx, batchId, [], current);
}
