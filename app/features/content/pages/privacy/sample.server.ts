import type { SamplePart } from "~/platform/sample-part.server";
import { privacySetting } from "./settings.server";

/** Sets only the date, because the built-in text also suits the sample site. */
export const privacySample: SamplePart = {
  prepare: () =>
    Promise.resolve(async (change) => {
      const { value } = await privacySetting.read(change.tx);
      await privacySetting.write(change, { ...value, updatedAt: change.at });
    }),
  remove: () => Promise.resolve(),
};
