import { sampleVideoBanners } from "@database/sample/homepage";
import type { SamplePart } from "~/platform/sample-part.server";
import { writeVideoBanner } from "./commands.server";

export const videoBannersSample: SamplePart = {
  async prepare(files) {
    const drafts = await Promise.all(
      sampleVideoBanners.map(async (banner) => ({
        ...banner,
        video: await files.video(banner.video),
        // Columns of their own narrow the page, which is for the owner to choose.
        active: false,
        sortOrder: 0,
      })),
    );
    return async (change) => {
      for (const draft of drafts) await writeVideoBanner(change, draft);
    };
  },
  async remove({ tx }) {
    await tx.deleteFrom("videoBanners").where("isSample", "=", 1).execute();
  },
};
