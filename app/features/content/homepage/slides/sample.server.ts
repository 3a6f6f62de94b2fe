import { updateRow } from "@database/rows";
import { sampleSlides } from "@database/sample/homepage";
import { editedRows, headingOrigin, originOf, ownText, type SamplePart } from "~/platform/sample-part.server";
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
  async findEdited(db, fileOrigin) {
    return (await editedRows(db, "heroSlides", sampleSlides)).map(([row, sample]) => ({
      name: row.title,
      essential: [originOf(row.title, sample.title), fileOrigin(row.imageId)],
      optional: [
        originOf(row.description, sample.description),
        originOf(row.linkText, sample.linkText),
        // The sample's URL is kept if the owner changed the link's text.
        headingOrigin(row.linkUrl, sample.linkUrl),
        originOf(row.imageUrl, ""),
      ],
      isShown: row.active === 1,
      trim: ({ tx }, hide) =>
        updateRow(tx, "heroSlides", row.id, {
          description: ownText(row.description, sample.description),
          linkText: ownText(row.linkText, sample.linkText),
          linkUrl: row.linkText === sample.linkText ? ownText(row.linkUrl, sample.linkUrl) : row.linkUrl,
          active: hide ? 0 : row.active,
        }),
      remove: ({ tx }) => tx.deleteFrom("heroSlides").where("id", "=", row.id).execute(),
    }));
  },
};
