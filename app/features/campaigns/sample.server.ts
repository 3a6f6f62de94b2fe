import type { SamplePart } from "~/platform/sample-part.server";

export const campaignsSample: SamplePart = {
  prepare: () => Promise.resolve(() => Promise.resolve()),
  remove: () => Promise.resolve(),
};
