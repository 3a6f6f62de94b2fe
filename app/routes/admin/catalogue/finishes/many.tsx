import type { ReactNode } from "react";
import { addFinishes } from "~/features/catalogue/finishes/commands.server";
import { GroupField } from "~/features/catalogue/finishes/group-field";
import { FINISH_PHOTOS, groupNames, MAX_LISTED_NAMES } from "~/features/catalogue/finishes/library";
import { PhotoRows } from "~/features/catalogue/finishes/photo-rows";
import { receivePhotoRows } from "~/features/catalogue/finishes/photo-rows.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { finishListForm, type FinishList } from "~/features/catalogue/finishes/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { withUploads } from "~/platform/forms/body.server";
import { uploadLimits } from "~/platform/forms/file-fields.server";
import { submitFields, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { FormSection, TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/many";

export async function loader(args: Route.LoaderArgs): Promise<{ groups: string[] }> {
  return { groups: groupNames(await listFinishes(panel(args).app.db.read)) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const save = async (list: FinishList): Promise<Response> => {
    const totals = await addFinishes(app, actor, list);
    const sentences = (["added", "pictured", "known"] as const)
      .filter((outcome) => totals[outcome] > 0)
      .map((outcome) => t(`admin:finishes.many.${outcome}`, { total: totals[outcome] }));
    return redirectToUnfilteredList(args, "/admin/finishes", success(sentences.join(" ")));
  };
  return withUploads(app, args.request, uploadLimits([FINISH_PHOTOS]), (body) =>
    submitFields(body.fields, finishListForm(), { failure: t("admin:failed"), save }, (values) =>
      receivePhotoRows(app, body, values),
    ),
  );
}

export const clientAction = keepDraft;

export default function AddFinishes({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:finishes.many.title")} reply={actionData} hasFiles>
      <GroupField groups={loaderData.groups} />
      <TextAreaField
        name="names"
        label={t("admin:finishes.many.names")}
        hint={t("admin:finishes.many.namesHint", { max: MAX_LISTED_NAMES })}
      />
      <FormSection title={t("admin:finishes.many.photos")}>
        <p className="text-caption text-muted">{t("admin:finishes.many.photosText")}</p>
        <PhotoRows />
      </FormSection>
    </FormDialog>
  );
}
