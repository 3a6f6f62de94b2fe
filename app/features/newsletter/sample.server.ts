import type { SamplePart } from "~/platform/sample-part.server";

export const newsletterSample: SamplePart = {
  prepare: () => Promise.resolve(() => Promise.resolve()),
  remove: () => Promise.resolve(),
};
