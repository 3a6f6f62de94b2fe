import { sql } from "kysely";
import { z } from "zod";
import type { Reader } from "@database/connection";
import { nextVersion } from "@database/expressions";
import type { Change } from "~/platform/changes.server";
import { defineSetting } from "~/platform/settings.server";

export const sampleSetting = defineSetting(
  "sample",
  z.object({
    /** True from loading until removal. After that, values equal to the sample's count as the owner's. */
    isLoaded: z.boolean().default(false),
    /** An older sample had no collections or specifications, so on its site they are all the owner's. */
    hasStructure: z.boolean().default(false),
    /** The sample's pictures, videos and documents. */
    fileIds: z.array(z.string()).default([]),
  }),
);

export function settingsWithSample(db: Reader): Promise<{ name: string; sampleFields: string }[]> {
  return db
    .selectFrom("settings")
    .select(["name", "sampleFields"])
    .where("sampleFields", "!=", "[]")
    .execute();
}

/** Resets sample fields to their defaults. Increments the version, so that open edit forms report a conflict. */
export async function removeSampleFields({ tx }: Change): Promise<void> {
  for (const { name, sampleFields } of await settingsWithSample(tx)) {
    const paths = (JSON.parse(sampleFields) as string[]).map((field) => `$.${field}`);
    const { value } = await tx
      .updateTable("settings")
      .set({ value: sql`json_remove(value, ${sql.join(paths)})`, sampleFields: "[]", version: nextVersion })
      .where("name", "=", name)
      .returning("value")
      .executeTakeFirstOrThrow();
    await tx
      .deleteFrom("settingFiles")
      .where("name", "=", name)
      .where(sql`instr(${value}, fileId)`, "=", 0)
      .execute();
  }
}
