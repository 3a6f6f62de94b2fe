import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { RouteDialog } from "~/ui/route-dialog";
import { DialogForm, type FormSource } from "./action-form";

interface Props extends Pick<FormSource, "reply"> {
  title: string;
  question: string;
  /** What else goes or changes with it, a sentence each. */
  effects?: string[];
  children?: ReactNode;
}

export function ConfirmDelete({ title, question, effects = [], reply, children }: Props): ReactNode {
  const submit = {
    label: t("admin:confirmDelete.yes"),
    pendingLabel: t("admin:confirmDelete.deleting"),
    variant: "danger",
  } as const;
  return (
    <RouteDialog title={title} size="small">
      <DialogForm isTextOnly reply={reply} submit={submit}>
        <p>
          {question} <strong className="font-semibold">{t("admin:confirmDelete.warning")}</strong>
        </p>
        {effects.length > 0 && (
          <ul className="list-disc space-y-1.5 pl-5 text-sm">
            {effects.map((effect, index) => (
              <li key={index}>{effect}</li>
            ))}
          </ul>
        )}
        {children}
      </DialogForm>
    </RouteDialog>
  );
}
