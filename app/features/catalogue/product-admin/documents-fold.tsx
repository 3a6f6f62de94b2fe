import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { SubmitButton } from "~/ui/forms/action-form";
import { FormFold } from "~/ui/forms/form-fold";

/** Leads to a screen of their own, so that a 100 MB upload never holds up the form. */
export function DocumentsFold({ names }: { names: string[] }): ReactNode {
  return (
    <FormFold title={t("admin:documents.fold")} isOpen={names.length > 0}>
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
    </FormFold>
  );
}
