import { updateRow } from "@database/rows";
import { sampleBusiness } from "@database/sample/contact";
import { homeContent } from "~/features/content/homepage/content.server";
import { chatSetting } from "~/features/content/social/chat/settings.server";
import { addInstagramPost } from "~/features/content/social/instagram/commands.server";
import { linkSetting } from "~/features/content/social/settings.server";
import {
  brandSetting,
  catalogueSetting,
  contactSetting,
  legalSetting,
} from "~/features/settings/settings.server";
import type { Change } from "~/platform/changes.server";
import { editedRows, originOf, ownText, type SamplePart } from "~/platform/sample-part.server";
import type { Setting } from "~/platform/settings.server";

async function mergeSetting<Value>(
  change: Change,
  setting: Setting<Value>,
  edit: Partial<Value>,
): Promise<void> {
  await setting.write(change, { ...(await setting.read(change.tx)).value, ...edit });
}

export const contactSample: SamplePart = {
  async prepare(files) {
    const posts = await Promise.all(
      sampleBusiness.instagramPosts.map(async ({ photo, caption }) => ({
        imageId: await files.photo(photo),
        url: sampleBusiness.instagramPostUrl,
        caption,
      })),
    );
    return async (change) => {
      await brandSetting.write(change, sampleBusiness.brand);
      await contactSetting.write(change, sampleBusiness.contact);
      await legalSetting.write(change, sampleBusiness.legal);
      await mergeSetting(change, catalogueSetting, { productNotes: [...sampleBusiness.productNotes] });
      await mergeSetting(change, chatSetting, { workingHours: sampleBusiness.chatHours });
      await mergeSetting(change, homeContent, { meta_description: sampleBusiness.description });
      for (const { platform, url } of sampleBusiness.socialLinks) {
        await mergeSetting(change, linkSetting(platform), { url });
      }
      for (const post of posts.toReversed()) await addInstagramPost(change, post);
    };
  },
  async remove({ tx }) {
    await tx.deleteFrom("instagramPosts").where("isSample", "=", 1).execute();
  },
  async findEdited(db, fileOrigin) {
    const { instagramPosts, instagramPostUrl } = sampleBusiness;
    return (await editedRows(db, "instagramPosts", instagramPosts.toReversed())).map(([row, sample]) => ({
      name: row.caption || row.url,
      essential: [fileOrigin(row.imageId)],
      optional: [originOf(row.caption, sample.caption), originOf(row.url, instagramPostUrl)],
      trim: ({ tx }) =>
        updateRow(tx, "instagramPosts", row.id, {
          caption: ownText(row.caption, sample.caption),
          url: ownText(row.url, instagramPostUrl) || new URL("/", instagramPostUrl).href,
        }),
      remove: ({ tx }) => tx.deleteFrom("instagramPosts").where("id", "=", row.id).execute(),
    }));
  },
};
