import type { ReactNode } from "react";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { RetentionFields } from "~/features/sales/personal-data/retention-fields";
import { retentionSetting, retentionForm } from "~/features/sales/personal-data/retention.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/retention";

const editor = settingEditor(retentionForm, retentionSetting);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, {
    list: href("/admin/personal-data"),
    done: t("admin:personalData.retention.saved"),
  });
}

export const clientAction = keepDraft;

export default function EditRetention({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:personalData.retention.title")}
      size="small"
      stored={loaderData}
      reply={actionData}
    >
      <RetentionFields />
    </FormDialog>
  );
}
