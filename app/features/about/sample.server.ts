import { sampleAbout } from "@database/sample/pages";
import { blankLeftovers, type SamplePart } from "~/platform/sample-part.server";
import { ITEM_KINDS } from "./about";
import { aboutSetting, storySetting } from "./settings.server";
import { addItem } from "./writes.server";

export const aboutSample: SamplePart = {
  async prepare(files) {
    const imageId = await files.photo(sampleAbout.photo);
    return async (change) => {
      const { value } = await aboutSetting.read(change.tx);
      await aboutSetting.write(change, { ...value, ...sampleAbout.texts, imageId });
      await storySetting.write(change, sampleAbout.story);
      for (const kind of ITEM_KINDS) {
        for (const item of sampleAbout.items[kind])
          await addItem(change, kind, { role: "", imageId: null, ...item });
      }
    };
  },
  async remove(change) {
    await change.tx.deleteFrom("aboutItems").where("isSample", "=", 1).execute();
    await blankLeftovers(change, aboutSetting, { intro: sampleAbout.texts.intro });
    await blankLeftovers(change, storySetting, { text: sampleAbout.story.text });
  },
};
