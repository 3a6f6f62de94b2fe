import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { LINE_PHOTO } from "~/features/sales/quote-admin/typed-lines";
import { uploadName } from "~/lib/forms";
import { maxMegabytes } from "~/lib/picture";
import { t } from "~/locales/translate";
import { useFormState } from "~/ui/forms/action-form";
import { DropZone } from "~/ui/forms/drop-zone";
import { useUploads } from "~/ui/forms/use-uploads";
import { ProgressBar } from "~/ui/panel/progress-bar";
import { lineId } from "./field-ids";
import { setPhoto } from "./line-steps";
import { SMALL_BUTTON, StepButton } from "./step-button";
import { useWorksheetActions } from "./use-worksheet";
import type { Row } from "./worksheet";

/** With JavaScript the photo uploads as it is chosen. Without it, it travels with the form, for the line that is open. */
export function LinePhotoField({
  row,
  index,
  hasPhoto,
}: {
  row: Row;
  index: number;
  hasPhoto: boolean;
}): ReactNode {
  const { edit, learn } = useWorksheetActions();
  const { isUploading, markEdited } = useFormState();
  const { progress, errors, start } = useUploads(LINE_PHOTO, (picture) => {
    markEdited();
    learn({}, [picture]);
    edit((sheet) => setPhoto(sheet, row.key, picture.id));
  });
  return (
    <div className="col-span-full space-y-1">
      <p aria-hidden className="text-xs text-muted">
        {t("admin:worksheet.photo")}
      </p>
      <DropZone
        name={uploadName(LINE_PHOTO.name)}
        aria-label={t("admin:worksheet.photo")}
        disabled={isUploading}
        hint={t("admin:images.oneHint", { max: LINE_PHOTO.max, megabytes: maxMegabytes(LINE_PHOTO.kind) })}
        onFiles={(files) => void start(files, LINE_PHOTO.max)}
      />
      {progress.map(({ name, percent }) => (
        <ProgressBar key={name} aria-label={name} max={100} value={percent} className="h-2 w-full" />
      ))}
      {errors.map((error) => (
        <p key={error} role="alert" className="text-caption font-medium text-danger">
          {error}
        </p>
      ))}
      {hasPhoto && (
        <StepButton
          step={{ type: "line", verb: "dropPhoto", index }}
          anchor={lineId(index)}
          focus={lineId(index, "toggle")}
          className={`${SMALL_BUTTON} -ml-1`}
        >
          <Trash2 size={16} />
          {t("admin:worksheet.dropPhoto")}
        </StepButton>
      )}
    </div>
  );
}
