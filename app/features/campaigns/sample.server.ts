import { sampleCampaigns } from "@database/sample/campaigns";
import { recordCampaigns } from "~/features/pricing/campaign-history.server";
import { DAY, dayOf } from "~/lib/dates";
import type { SamplePart } from "~/platform/sample-part.server";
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
  async remove(change) {
    await change.tx.deleteFrom("campaigns").where("isSample", "=", 1).execute();
    await recordCampaigns(change);
  },
};
