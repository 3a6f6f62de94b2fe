import { sampleBusiness } from "@database/sample/contact";
import { chatSetting } from "~/features/chat/settings.server";
import { addInstagramPost } from "~/features/instagram/writes.server";
import { brandSetting, contactSetting, legalSetting } from "~/features/settings/settings.server";
import { linkSetting } from "~/features/social/settings.server";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import type { Setting } from "~/platform/settings.server";

async function writeOverDefaults<Value>(
  change: Change,
  setting: Setting<Value>,
  edit: Partial<Value>,
): Promise<void> {
  await setting.write(change, { ...(await setting.read(change.tx)).value, ...edit });
}

/** Editing one field makes a whole setting the owner's, but a sample IBAN beside it is still not theirs. */
async function blankLeftovers<Value extends object>(
  change: Change,
  setting: Setting<Value>,
  sample: Partial<Value>,
): Promise<void> {
  const { value, isSample } = await setting.read(change.tx);
  const leftovers = (Object.keys(sample) as (keyof Value)[]).filter((name) => value[name] === sample[name]);
  if (isSample || leftovers.length === 0) return;
  await setting.write(change, { ...value, ...Object.fromEntries(leftovers.map((name) => [name, ""])) });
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
      await writeOverDefaults(change, chatSetting, { isActive: true });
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

    // An owner who has entered a WhatsApp number is using the chat button that the sample switched on.
    const contact = await contactSetting.read(tx);
    if (!contact.isSample && contact.value.whatsapp) await writeOverDefaults(change, chatSetting, {});
  },
};
