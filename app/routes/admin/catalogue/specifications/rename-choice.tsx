import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { choiceForm } from "~/features/catalogue/specification-admin/schema.server";
import { runRenameChoice } from "~/features/catalogue/specification-admin/tasks.server";
import { getUsedChoices, type UsedChoice } from "~/features/catalogue/specifications/usage.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, idParam, redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { CheckboxField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/rename-choice";

export async function loader(args: Route.LoaderArgs): Promise<UsedChoice> {
  const choices = found((await getUsedChoices(panel(args).app)).get(idParam(args.params)));
  const value = found(args.url.searchParams.get("choice"));
  // One that another tab has renamed still gets its dialog, which says so on saving.
  return choices.find((choice) => choice.value === value) ?? { value, total: 0 };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const from = found(args.url.searchParams.get("choice"));
  return submitForm(args, choiceForm(), {
    failure: t("admin:failed"),
    async save({ name, merge }) {
      const done = await runRenameChoice(app, actor, id, { from, to: name, merge });
      const url = new URL(args.url);
      url.searchParams.delete("choice");
      const outcome = done?.action === "specifications.choicesMerged" ? "merged" : "renamed";
      const toast = success(t(`admin:specifications.choices.${outcome}`));
      return redirectToList({ ...args, url }, href("/admin/specifications/:id/choices", { id }), toast);
    },
  });
}

export const clientAction = keepDraft;

export default function RenameChoice({
  loaderData: { value, total },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { search } = useLocation();
  return (
    <RouteDialog
      key={value}
      title={t("admin:specifications.choices.renameTitle")}
      size="small"
      closeTo={`..${changeQuery(search, { choice: null })}`}
    >
      <DialogForm defaults={{ name: value }} reply={actionData}>
        <TextField
          name="name"
          label={t("admin:specifications.choices.name")}
          required
          hint={t("admin:specifications.choices.hint", { total: formatNumber(total) })}
        />
        {actionData?.result.error?.merge && (
          <CheckboxField name="merge" label={t("admin:specifications.choices.merge")} />
        )}
      </DialogForm>
    </RouteDialog>
  );
}
