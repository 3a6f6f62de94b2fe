import type { ReactNode } from "react";
import {
  updateVideoBanner,
  createVideoBanner,
} from "~/features/content/homepage/video-banners/commands.server";
import { findAdminVideoBanner } from "~/features/content/homepage/video-banners/queries.server";
import { videoBannerForm } from "~/features/content/homepage/video-banners/schema.server";
import { POSITIONS } from "~/features/content/homepage/video-banners/video-banner";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, SelectField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { VideoField } from "~/ui/forms/video-field";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return {};
  return { stored: await storedForm(db, videoBannerForm(), found(await findAdminVideoBanner(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, videoBannerForm(), {
    create: createVideoBanner,
    update: updateVideoBanner,
    reload: () => loader(args),
    list: href("/admin/video-banners"),
    done: { created: t("admin:videos.created"), updated: t("admin:videos.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:videos.fields");

export default function VideoBannerDialog({
  loaderData,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { stored } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:videos.editTitle" : "admin:videos.newTitle")}
      stored={stored}
      defaults={{ position: "left", sort_order: "0", is_active: "on" }}
      reply={actionData}
      hasFiles
    >
      <div className="grid grid-cols-2 gap-4">
        <TextField {...field("title")} required className="col-span-2" />
        <VideoField {...field("video")} hint={t("admin:videos.videoHint")} required className="col-span-2" />
        <SelectField
          {...field("position")}
          options={POSITIONS.map((value) => ({ value, label: t(`admin:videos.${value}`) }))}
        />
        <TextField {...field("sort_order")} type="number" min={0} />
        <CheckboxField {...field("is_active")} />
      </div>
    </FormDialog>
  );
}
