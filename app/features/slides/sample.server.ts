import { sampleSlides } from "@database/sample/homepage";
import type { SamplePart } from "~/platform/sample-part.server";
import { addSlide } from "./commands.server";

export const slidesSample: SamplePart = {
  async prepare(files) {
    const drafts = await Promise.all(
      sampleSlides.map(async ({ photo, ...slide }) => ({
        ...slide,
        imageId: await files.photo(photo),
        imageUrl: "",
        active: true,
      })),
    );
    return async (change) => {
      for (const draft of drafts) await addSlide(change, draft);
    };
  },
  async remove({ tx }) {
    await tx.deleteFrom("heroSlides").where("isSample", "=", 1).execute();
  },
};
