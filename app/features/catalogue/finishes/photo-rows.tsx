import { useField } from "@conform-to/react";
import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { uploadName } from "~/lib/forms";
import { maxMegabytes, pictureUrl, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { useFormState } from "~/ui/forms/action-form";
import { DropZone } from "~/ui/forms/drop-zone";
import { FieldNotes, useBoundField } from "~/ui/forms/fields";
import { IntentButton } from "~/ui/forms/intent-button";
import { useUploads } from "~/ui/forms/use-uploads";
import { ProgressBar } from "~/ui/panel/progress-bar";
import { Swatch } from "~/ui/swatch";
import { NEUTRAL_SWATCH, SWATCH_PIXELS } from "./finish";
import { FINISH_PHOTOS, nameOfPhoto } from "./library";

/** Photos of many finishes, each with a name that starts as its file's. */
export function PhotoRows(): ReactNode {
  const { name, kind, max } = FINISH_PHOTOS;
  const { field, control } = useBoundField(name);
  const [list, form] = useField<{ id: string; name: string }[]>(name);
  const { pictures, isUploading } = useFormState();
  const [uploaded, setUploaded] = useState<Picture[]>([]);
  const rows = list.getFieldList();
  const uploads = useUploads(FINISH_PHOTOS, (picture, fileName) => {
    setUploaded((all) => [...all, picture]);
    form.insert({ name: list.name, defaultValue: { id: picture.id, name: nameOfPhoto(fileName) } });
  });
  const percent = uploads.progress.reduce((sum, upload) => sum + upload.percent, 0);

  return (
    <div id={name} className="scroll-mt-12 space-y-3">
      <DropZone
        {...control}
        name={uploadName(name)}
        aria-label={t("admin:finishes.many.photos")}
        multiple
        disabled={isUploading}
        hint={t("admin:finishes.many.photosHint", { max, megabytes: maxMegabytes(kind) })}
        onFiles={(files) => void uploads.start(files, max - rows.length)}
      />
      {isUploading && (
        <ProgressBar
          aria-label={t("admin:finishes.many.photos")}
          max={100 * uploads.progress.length}
          value={percent}
          className="block h-2 w-full"
        />
      )}
      {uploads.errors.map((error, index) => (
        <p key={index} role="alert" className="text-caption font-medium text-danger">
          {error}
        </p>
      ))}
      <FieldNotes field={field} />
      <ul className="grid gap-x-4 gap-y-2 empty:hidden sm:grid-cols-2">
        {rows.map((row, index) => {
          const id = row.initialValue?.id;
          const picture = [...pictures, ...uploaded].find((each) => each.id === id);
          return (
            <li key={row.key} className="flex min-w-0 items-start gap-2">
              <input type="hidden" name={`${row.name}.id`} value={id} />
              <Swatch
                color={NEUTRAL_SWATCH}
                photo={picture && pictureUrl(picture, SWATCH_PIXELS)}
                className="size-11"
              />
              <NameInput name={`${row.name}.name`} number={index + 1} />
              <IntentButton
                {...form.remove.getButtonProps({ name, index })}
                anchor={name}
                aria-label={t("admin:images.remove", { number: index + 1 })}
                className="icon-button"
              >
                <Trash2 size={18} />
              </IntentButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function NameInput({ name, number }: { name: string; number: number }): ReactNode {
  const { field, initial, control } = useBoundField(name);
  return (
    <div className="min-w-0 flex-1">
      <input
        {...control}
        aria-label={`${t("admin:finishes.fields.name")} (${number})`}
        autoComplete="off"
        defaultValue={initial[0]}
        className="control"
      />
      <FieldNotes field={field} />
    </div>
  );
}
