import type { ReactNode } from "react";
import { updateSlide, createSlide } from "~/features/content/homepage/slides/commands.server";
import { findAdminSlide } from "~/features/content/homepage/slides/queries.server";
import { slideForm } from "~/features/content/homepage/slides/schema.server";
import { SLIDE_IMAGE } from "~/features/content/homepage/slides/slide";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return {};
  const slide = found(await findAdminSlide(db, id));
  return { stored: await storedForm(db, slideForm(), { ...slide, imageId: slide.picture?.id ?? null }) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, slideForm(), {
    create: createSlide,
    update: updateSlide,
    reload: () => loader(args),
    list: href("/admin/hero-slider"),
    done: { created: t("admin:slides.created"), updated: t("admin:slides.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:slides.fields");

export default function SlideDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { stored } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:slides.editTitle" : "admin:slides.newTitle")}
      stored={stored}
      defaults={{ is_active: "on" }}
      reply={actionData}
      hasFiles
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("title")} required className="sm:col-span-2" />
        <TextAreaField {...field("description")} rows={2} className="sm:col-span-2" />
        <TextField
          {...field("link_url")}
          inputMode="url"
          autoCapitalize="none"
          hint={t("admin:homepage.linkHint")}
        />
        <TextField {...field("link_text")} hint={t("admin:slides.linkTextHint")} />
        <CheckboxField {...field("is_active")} />
      </div>
      <FormSection title={t("admin:slides.fields.image")}>
        <p className="text-caption text-muted">{t("admin:slides.imageHint")}</p>
        <ImageField definition={SLIDE_IMAGE} label={t("admin:slides.fields.image")} />
        <TextField {...field("image_url")} type="url" hint={t("admin:slides.urlHint")} />
      </FormSection>
    </FormDialog>
  );
}
