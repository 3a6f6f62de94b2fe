import { updateRow } from "@database/rows";
import { sampleVideoBanners } from "@database/sample/homepage";
import { t } from "~/locales/translate";
import { editedRows, originOf, ownText, type SamplePart } from "~/platform/sample-part.server";
import { writeVideoBanner } from "./commands.server";

export const videoBannersSample: SamplePart = {
  async prepare(files) {
    const drafts = await Promise.all(
      sampleVideoBanners.map(async (banner) => ({
        ...banner,
        video: await files.video(banner.video),
        // Inactive, because banners make the page narrower and the owner should decide that.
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
  async findEdited(db, fileOrigin) {
    return (await editedRows(db, "videoBanners", sampleVideoBanners)).map(([row, sample]) => ({
      name: row.title,
      essential: [fileOrigin(row.videoId)],
      optional: [originOf(row.title, sample.title)],
      isShown: row.active === 1,
      trim: ({ tx }, hide) =>
        updateRow(tx, "videoBanners", row.id, {
          title: ownText(row.title, sample.title) || t("admin:sample.videoTitle"),
          active: hide ? 0 : row.active,
        }),
      remove: ({ tx }) => tx.deleteFrom("videoBanners").where("id", "=", row.id).execute(),
    }));
  },
};
