import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";

/** The file input and the button of a form that uploads a spreadsheet for a preview. */
export function SheetUpload({ limits, isSending }: { limits: string; isSending: boolean }): ReactNode {
  return (
    <>
      <label htmlFor="sheet-file" className="field-label">
        {t("admin:imports.upload.file")}
      </label>
      <input
        id="sheet-file"
        type="file"
        name="file"
        required
        aria-describedby="sheet-limits"
        className="file-input w-full rounded-lg border border-dashed border-field p-4"
      />
      <p id="sheet-limits" className="mt-1.5 text-caption text-muted">
        {limits}
      </p>
      <Button disabled={isSending} className="mt-4 max-sm:w-full">
        <Upload size={18} />
        {t(isSending ? "admin:imports.upload.sending" : "admin:imports.upload.send")}
      </Button>
    </>
  );
}
