import { sampleBusiness } from "@database/sample/contact";
import { addInstagramPost } from "~/features/instagram/writes.server";
import { brandSetting, contactSetting, legalSetting } from "~/features/settings/settings.server";
import { linkSetting } from "~/features/social/settings.server";
import type { Change } from "~/platform/changes.server";
import { blankLeftovers, type SamplePart } from "~/platform/sample-part.server";
import type { Setting } from "~/platform/settings.server";

async function writeOverDefaults<Value>(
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
      for (const { platform, url } of sampleBusiness.socialLinks) {
        await writeOverDefaults(change, linkSetting(platform), { url });
      }
      for (const post of posts.toReversed()) await addInstagramPost(change, post);
    };
  },
  async remove(change) {
    const { tx } = change;
    await tx.deleteFrom("instagramPosts").where("isSample", "=", 1).execute();
    const { workingHours: _plausible, ...fictitious } = sampleBusiness.contact;
    await blankLeftovers(change, contactSetting, fictitious);
    await blankLeftovers(change, legalSetting, sampleBusiness.legal);
    for (const { platform, url } of sampleBusiness.socialLinks)
      await blankLeftovers(change, linkSetting(platform), { url });
  },
};
