import type { ReactNode } from "react";
import {
  updateInstagramPost,
  createInstagramPost,
} from "~/features/content/social/instagram/commands.server";
import { POST_IMAGE } from "~/features/content/social/instagram/instagram";
import { findInstagramPost } from "~/features/content/social/instagram/queries.server";
import { instagramPostForm } from "~/features/content/social/instagram/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/post-form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return {};
  const post = found(await findInstagramPost(db, id));
  return { stored: await storedForm(db, instagramPostForm(), { ...post, imageId: post.picture.id }) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, instagramPostForm(), {
    create: createInstagramPost,
    update: updateInstagramPost,
    reload: () => loader(args),
    list: href("/admin/social"),
    done: { created: t("admin:contact.posts.created"), updated: t("admin:contact.posts.updated") },
    failed: t("admin:unexpected"),
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:contact.posts.fields");

export default function InstagramPostDialog({
  loaderData,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { stored } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:contact.posts.editTitle" : "admin:contact.posts.newTitle")}
      stored={stored}
      reply={actionData}
      hasFiles
    >
      <ImageField definition={POST_IMAGE} label={t("admin:contact.posts.fields.image")} />
      <TextField
        {...field("url")}
        hint={t("admin:contact.posts.urlHint")}
        inputMode="url"
        autoCapitalize="none"
        required
      />
      <TextField {...field("caption")} hint={t("admin:contact.posts.captionHint")} />
    </FormDialog>
  );
}
