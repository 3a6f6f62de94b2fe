import { nextVersion } from "@database/expressions";
import { sampleCampaigns } from "@database/sample/campaigns";
import { DAY, dayOf } from "~/lib/dates";
import { foldText } from "~/lib/turkish-text";
import { editedRows, originOf, ownFile, ownText, type SamplePart } from "~/platform/sample-part.server";
import { periodOf } from "./period";
import { writeCampaign } from "./writes.server";

export const campaignsSample: SamplePart = {
  async prepare(files) {
    const campaigns = await Promise.all(
      sampleCampaigns.map(async ({ photo, ...campaign }) => ({
        ...campaign,
        imageId: await files.photo(photo),
      })),
    );
    return async (change) => {
      for (const { days, ...campaign } of campaigns) {
        await writeCampaign(change, {
          ...campaign,
          ...periodOf(dayOf(change.at + days.first * DAY), dayOf(change.at + days.last * DAY)),
          active: true,
          target: "products",
          categoryIds: [],
        });
      }
    };
  },
  async remove({ tx }) {
    await tx.deleteFrom("campaigns").where("isSample", "=", 1).execute();
  },
  async findEdited(db, fileOrigin) {
    return (await editedRows(db, "campaigns", sampleCampaigns)).map(([row, sample]) => {
      const description = ownText(row.description, sample.description);
      const conditions = sample.conditions.join("\n");
      return {
        name: row.title,
        essential: [originOf(row.title, sample.title)],
        optional: [
          originOf(row.description, sample.description),
          originOf(row.conditions, conditions),
          fileOrigin(row.imageId),
        ],
        isShown: row.active === 1,
        trim: ({ tx }, hide) =>
          tx
            .updateTable("campaigns")
            .set({
              description,
              descriptionKey: foldText(description),
              conditions: ownText(row.conditions, conditions),
              imageId: ownFile(row.imageId, fileOrigin),
              active: hide ? 0 : row.active,
              version: nextVersion,
            })
            .where("id", "=", row.id)
            .execute(),
      };
    });
  },
};
