import type { ReactNode } from "react";
import { updateSlide, createSlide } from "~/features/content/homepage/slides/commands.server";
import { SlideFields } from "~/features/content/homepage/slides/slide-fields";
import { findAdminSlide } from "~/features/content/homepage/slides/queries.server";
import { slideForm } from "~/features/content/homepage/slides/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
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
      <SlideFields />
    </FormDialog>
  );
}
