import type { ReactNode } from "react";
import { createFinish } from "~/features/catalogue/finishes/commands.server";
import { NEUTRAL_SWATCH } from "~/features/catalogue/finishes/finish";
import { GroupField } from "~/features/catalogue/finishes/group-field";
import { FINISH_PHOTO, groupNames, isPlainLibrary } from "~/features/catalogue/finishes/library";
import { findAdminFinish, listFinishes } from "~/features/catalogue/finishes/queries.server";
import { finishForm } from "~/features/catalogue/finishes/schema.server";
import { runUpdateFinish } from "~/features/catalogue/finishes/tasks.server";
import { editedId, submitRecord } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { FormFold } from "~/ui/forms/form-fold";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/form";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored?: StoredForm; groups: string[]; isPlain: boolean }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  const library = await listFinishes(db);
  return {
    stored:
      id === null ? undefined : await storedForm(db, finishForm(), found(await findAdminFinish(db, id))),
    groups: groupNames(library),
    isPlain: isPlainLibrary(library),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, finishForm(), {
    create: createFinish,
    update: runUpdateFinish,
    reload: () => loader(args),
    list: href("/admin/finishes"),
    done: { created: t("admin:finishes.created"), updated: t("admin:finishes.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:finishes.fields");

export default function FinishDialog({
  loaderData,
  actionData,
  params: { id },
}: Route.ComponentProps): ReactNode {
  const { stored, groups, isPlain } = loaderData;
  const more = (
    <div className="space-y-4">
      <GroupField groups={groups} />
      <div>
        <p className="field-label">{t("admin:finishes.fields.image")}</p>
        <ImageField definition={FINISH_PHOTO} label={t("admin:finishes.fields.image")} />
        <p className="text-caption text-muted">{t("admin:finishes.imageHint")}</p>
      </div>
      <DialogLink
        to={id ? href("/admin/finishes/:id/offer", { id }) : href("/admin/finishes/many")}
        className="link inline-flex min-h-11 items-center text-sm"
      >
        {t(id ? "admin:finishes.offer.link" : "admin:finishes.many.link")}
      </DialogLink>
    </div>
  );
  return (
    <FormDialog
      key={id}
      title={t(stored ? "admin:finishes.editTitle" : "admin:finishes.newTitle")}
      size="small"
      stored={stored}
      defaults={{ swatch: NEUTRAL_SWATCH }}
      reply={actionData}
      hasFiles
    >
      <div className="grid grid-cols-[minmax(0,1fr)_6rem] gap-4">
        <TextField {...field("name")} required />
        <TextField {...field("swatch")} type="color" />
      </div>
      {isPlain ? (
        <FormFold title={t("admin:finishes.more")} isOpen={actionData !== undefined} className="-mt-3">
          {more}
        </FormFold>
      ) : (
        more
      )}
    </FormDialog>
  );
}
