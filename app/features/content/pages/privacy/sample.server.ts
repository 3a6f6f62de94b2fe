import type { SamplePart } from "~/platform/sample-part.server";
import { privacySetting } from "./settings.server";

/** Only a date: the built-in text is true of the sample site too. */
export const privacySample: SamplePart = {
  prepare: () =>
    Promise.resolve(async (change) => {
      const { value } = await privacySetting.read(change.tx);
      await privacySetting.write(change, { ...value, updatedAt: change.at });
    }),
  remove: () => Promise.resolve(),
};
