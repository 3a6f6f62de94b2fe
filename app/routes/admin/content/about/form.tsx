import type { ReactNode } from "react";
import { hasImage, ABOUT_IMAGE, type ItemKind } from "~/features/content/pages/about/about";
import { updateItem, createItem } from "~/features/content/pages/about/commands.server";
import { findItem } from "~/features/content/pages/about/queries.server";
import { itemForm, kindParam } from "~/features/content/pages/about/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ kind: ItemKind; stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  const kind = kindParam(args.params);
  if (id === null) return { kind };
  return { kind, stored: await storedForm(db, itemForm(kind), found(await findItem(db, kind, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const kind = kindParam(args.params);
  return submitRecord(args, itemForm(kind), {
    create: (app, actor, draft) => createItem(app, actor, kind, draft),
    update: (app, actor, id, version, draft) => updateItem(app, actor, { kind, id, version }, draft),
    reload: () => loader(args),
    list: href("/admin/about"),
    done: { created: t("admin:pages.about.saved"), updated: t("admin:pages.about.saved") },
  });
}

export const clientAction = keepDraft;

export default function AboutItemDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { kind, stored } = loaderData;
  const description = { name: "description", label: t(`admin:pages.about.kinds.${kind}.fields.description`) };
  return (
    <FormDialog
      key={params.id ?? kind}
      title={t(`admin:pages.about.kinds.${kind}.${stored ? "edit" : "add"}`)}
      stored={stored}
      reply={actionData}
      hasFiles={hasImage(kind)}
    >
      <TextField name="title" label={t(`admin:pages.about.kinds.${kind}.fields.title`)} required />
      {kind === "team" && <TextField name="role" label={t("admin:pages.about.role")} />}
      {kind === "figures" ? (
        <TextField {...description} required />
      ) : (
        <TextAreaField {...description} rows={3} />
      )}
      {hasImage(kind) && (
        <FormSection title={t("admin:pages.about.optionalImage")}>
          <ImageField definition={ABOUT_IMAGE} label={t("admin:pages.about.image")} />
        </FormSection>
      )}
    </FormDialog>
  );
}
