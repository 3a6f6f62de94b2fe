import type { ReactNode } from "react";
import { chatForm, chatSetting, updateChat } from "~/features/content/social/chat/settings.server";
import { updateSocialLinks } from "~/features/content/social/commands.server";
import { instagramForm } from "~/features/content/social/instagram/schema.server";
import { instagramSetting } from "~/features/content/social/instagram/settings.server";
import { linksForm, storedLinksForm } from "~/features/content/social/schema.server";
import { LinksFields, InstagramFields, ChatFields } from "~/features/content/social/setting-fields";
import { settingEditor, customEditor } from "~/features/panel/actions/setting-editor.server";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/edit";

const SECTIONS = ["links", "instagram", "chat"] as const;
type Section = (typeof SECTIONS)[number];

const EDITORS = {
  links: customEditor(linksForm, storedLinksForm, updateSocialLinks),
  instagram: settingEditor(instagramForm, instagramSetting),
  chat: customEditor(chatForm, (db) => storedSettingForm(db, chatForm(), chatSetting), updateChat),
};

const FIELDS = { links: LinksFields, instagram: InstagramFields, chat: ChatFields };

function sectionParam(params: { section: string }): Section {
  return found(oneOf(SECTIONS, params.section));
}

export async function loader(args: Route.LoaderArgs): Promise<StoredForm & { section: Section }> {
  const section = sectionParam(args.params);
  return { ...(await EDITORS[section].load(args)), section };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const section = sectionParam(args.params);
  return EDITORS[section].submit(args, {
    list: href("/admin/social"),
    done: t(`admin:contact.${section}.saved`),
    failed: t("admin:unexpected"),
  });
}

export const clientAction = keepDraft;

export default function EditSocial({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { section } = loaderData;
  const Fields = FIELDS[section];
  return (
    <FormDialog
      key={section}
      title={t(`admin:contact.${section}.title`)}
      stored={loaderData}
      reply={actionData}
    >
      <Fields />
    </FormDialog>
  );
}
