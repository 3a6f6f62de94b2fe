import type { ReactNode } from "react";
import { logCall, usualNextDay } from "~/features/sales/follow-up/commands.server";
import { isStanding, RESULTS, subjectPath, type Subject } from "~/features/sales/follow-up/follow-up";
import { loggedToast } from "~/features/sales/follow-up/replies.server";
import { callForm } from "~/features/sales/follow-up/schema.server";
import { topicOf } from "~/features/sales/follow-up/topics.server";
import { panel } from "~/features/users/guard.server";
import { oneOf } from "~/lib/collections";
import { dayOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, idParam, redirectToList } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/log";

/** It opens over "Bugün", whose address names the table, and over a quote. */
function subjectOf(params: { id: string; table?: string }): Subject {
  return { table: found(oneOf(["quotes", "messages"], params.table ?? "quotes")), id: idParam(params) };
}

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ name: string; today: string; nextOn: string; needsDay: boolean }> {
  const { app } = panel(args);
  const [db, now, subject] = [app.db.read, app.now(), subjectOf(args.params)];
  const { name } = found(
    await db.selectFrom(subject.table).select("name").where("id", "=", subject.id).executeTakeFirst(),
  );
  return {
    name,
    today: dayOf(now),
    nextOn: (await usualNextDay(db, subject, "reached", now)) ?? "",
    needsDay: isStanding(await topicOf(db, subject, now)),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const subject = subjectOf(args.params);
  return submitForm(args, callForm(dayOf(app.now())), {
    failure: t("admin:failed"),
    async save(call) {
      const toast = loggedToast(await logCall(app, actor, subject, call));
      return redirectToList(
        args,
        "table" in args.params ? href("/admin/today") : subjectPath(subject),
        toast,
      );
    },
  });
}

export const clientAction = keepDraft;

export default function LogCall({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { name, today, nextOn, needsDay } = loaderData;
  return (
    <FormDialog
      title={t("admin:followUp.log.title")}
      size="small"
      defaults={{ result: "reached", next_on: nextOn }}
      reply={actionData}
    >
      <p className="font-medium wrap-anywhere">{name}</p>
      <SelectField
        name="result"
        label={t("admin:followUp.log.result")}
        options={RESULTS.map((value) => ({ value, label: t(`admin:followUp.results.${value}`) }))}
      />
      <TextAreaField
        name="note"
        rows={3}
        label={t("admin:followUp.log.note")}
        hint={t("admin:orders.payment.noteHint")}
      />
      <TextField
        name="next_on"
        type="date"
        min={today}
        required={needsDay}
        label={t("admin:followUp.day")}
        hint={t(`admin:followUp.${needsDay ? "standingHint" : "dayHint"}`)}
      />
    </FormDialog>
  );
}
