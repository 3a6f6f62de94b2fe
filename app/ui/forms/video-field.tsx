import { useState, type ChangeEvent, type ReactNode } from "react";
import { uploadName, valueList } from "~/lib/forms";
import { VIDEO_MAX_BYTES, videoUrl } from "~/lib/video";
import { t } from "~/locales/translate";
import { FieldFrame, useBoundField, type FieldProps } from "./fields";

/** The file travels with its form; the hidden field names the video that is stored already. */
export function VideoField({ name, ...frame }: FieldProps): ReactNode {
  const { field, initial, control } = useBoundField(name);
  const [isTooLarge, setTooLarge] = useState(false);
  const [video = ""] = [...valueList(field.value), ...initial];

  const checkSize = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const tooLarge = (target.files?.[0]?.size ?? 0) > VIDEO_MAX_BYTES;
    setTooLarge(tooLarge);
    if (tooLarge) target.value = "";
  };
  return (
    <FieldFrame field={field} {...frame}>
      <input type="hidden" name={name} value={video} />
      <div className="flex items-center gap-4 rounded-lg border border-dashed border-field p-3">
        {video && (
          <video
            src={videoUrl(video)}
            muted
            preload="metadata"
            className="h-24 w-14 shrink-0 rounded-md bg-wash object-cover"
          />
        )}
        <input
          {...control}
          type="file"
          name={uploadName(name)}
          // A MOV file can be chosen, so that its owner is told what to do with it.
          accept="video/mp4,video/webm,video/quicktime"
          className="file-input min-w-0"
          onChange={checkSize}
        />
      </div>
      {isTooLarge && (
        <p role="alert" className="mt-1.5 text-caption font-medium text-danger">
          {t("admin:videos.tooLarge")}
        </p>
      )}
    </FieldFrame>
  );
}
