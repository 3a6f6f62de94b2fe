import type { SamplePart } from "~/platform/sample-part.server";

export const blogSample: SamplePart = {
  prepare: () => Promise.resolve(() => Promise.resolve()),
  remove: () => Promise.resolve(),
};
