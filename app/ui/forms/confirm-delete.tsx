import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { RouteDialog } from "~/ui/route-dialog";
import { DialogForm, type FormSource } from "./action-form";

export function ConfirmDelete({
  title,
  question,
  reply,
  children,
}: Pick<FormSource, "reply"> & { title: string; question: string; children?: ReactNode }): ReactNode {
  const submit = {
    label: t("admin:confirmDelete.yes"),
    pendingLabel: t("admin:confirmDelete.deleting"),
    variant: "danger",
  } as const;
  return (
    <RouteDialog title={title} size="small">
      <DialogForm reply={reply} submit={submit}>
        <p>
          {question} <strong className="font-semibold">{t("admin:confirmDelete.warning")}</strong>
        </p>
        {children}
      </DialogForm>
    </RouteDialog>
  );
}
