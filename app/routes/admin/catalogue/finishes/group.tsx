import type { ReactNode } from "react";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { FinishSummary } from "~/features/catalogue/finishes/finish-summary";
import { GroupField } from "~/features/catalogue/finishes/group-field";
import { groupNames } from "~/features/catalogue/finishes/library";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { groupForm } from "~/features/catalogue/finishes/schema.server";
import { runRegroupFinishes } from "~/features/catalogue/finishes/tasks.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, idsParam, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import type { Route } from "./+types/group";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ finishes: Finish[]; groups: string[]; group: string; isWhole: boolean }> {
  const library = await listFinishes(panel(args).app.db.read);
  const ids = idsParam(args.params);
  const finishes = library.filter(({ id }) => ids.includes(id));
  const { group } = found(finishes[0]);
  const isWhole = library.every((finish) => (finish.group === group) === ids.includes(finish.id));
  return { finishes, groups: groupNames(library), group, isWhole };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, groupForm(), {
    failure: t("admin:failed"),
    async save(group) {
      await runRegroupFinishes(app, actor, idsParam(args.params), group);
      return redirectToUnfilteredList(args, "/admin/finishes", success(t("admin:finishes.regrouped")));
    },
  });
}

export default function GroupFinishes({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { finishes, groups, group, isWhole } = loaderData;
  return (
    <FormDialog
      title={t(isWhole ? "admin:finishes.renameTitle" : "admin:finishes.move")}
      size="small"
      defaults={{ group: isWhole ? group : "" }}
      reply={actionData}
    >
      <FinishSummary finishes={finishes} />
      <GroupField groups={groups} hint={t("admin:finishes.moveHint")} />
    </FormDialog>
  );
}
