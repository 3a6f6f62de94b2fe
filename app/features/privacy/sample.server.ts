import type { Change } from "~/platform/changes.server";
import { privacySetting } from "./settings.server";

/** Only a date: the built-in text is true of the sample site too. */
export async function writeSamplePrivacy(change: Change): Promise<void> {
  const { value } = await privacySetting.read(change.tx);
  await privacySetting.write(change, { ...value, updatedAt: change.at });
}
