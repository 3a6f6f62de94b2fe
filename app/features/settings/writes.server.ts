import type { Change } from "~/platform/changes.server";
import type { Settings } from "./schema.server";

export async function writeSettings<Group extends keyof Settings>(
  { tx, isSample }: Change,
  group: Group,
  value: Settings[Group],
): Promise<void> {
  await tx
    .replaceInto("settings")
    .values({ name: group, value: JSON.stringify(value), isSample })
    .execute();
}
