import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { SubmitButton } from "~/ui/forms/action-form";

/** Leads to a screen of their own, so that a 100 MB upload never holds up the form. */
export function DocumentsFold({ names }: { names: string[] }): ReactNode {
  return (
    <details open={names.length > 0} className="group/documents">
      <summary className="flex min-h-11 w-fit items-center gap-1.5 text-sm text-muted hover:text-accent">
        {t("admin:documents.fold")}
        <ChevronDown size={16} className="group-open/documents:rotate-180" />
      </summary>
      <div className="mt-2 flex flex-wrap items-center justify-between gap-3 rounded-lg bg-wash p-4">
        <p className="flex-1 basis-64 text-sm wrap-anywhere">
          {names.join(", ") || t("admin:documents.foldHint")}
        </p>
        <SubmitButton
          name="next"
          value="documents"
          variant="secondary"
          label={t("admin:documents.open")}
          className="max-sm:w-full"
        />
      </div>
    </details>
  );
}
