import { sampleContent } from "@database/sample/content";
import { brandSetting, contactSetting } from "~/features/settings/settings.server";
import type { SamplePart } from "~/platform/sample-part.server";

export const contactSample: SamplePart = {
  prepare: () =>
    Promise.resolve(async (change) => {
      await brandSetting.write(change, sampleContent.brand);
      await contactSetting.write(change, sampleContent.contact);
    }),
  remove: () => Promise.resolve(),
};
