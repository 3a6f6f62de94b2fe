import { aboutSample } from "~/features/about/sample.server";
import { removeSampleFaq, writeSampleFaq } from "~/features/faq/sample.server";
import { writeSamplePrivacy } from "~/features/privacy/sample.server";
import type { SamplePart } from "~/platform/sample-part.server";

export const pagesSample: SamplePart = {
  async prepare(files) {
    const writeAbout = await aboutSample.prepare(files);
    return async (change) => {
      for (const write of [writeAbout, writeSampleFaq, writeSamplePrivacy]) await write(change);
    };
  },
  async remove(change) {
    await aboutSample.remove(change);
    await removeSampleFaq(change);
  },
};
