import { useEffect, useState } from "react";
import type { ImageField, Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { useFormState } from "./action-form";
import { uploadImage } from "./upload";

const PROGRESS_KEPT_MS = 3000;

interface Uploads {
  progress: { name: string; percent: number }[];
  errors: string[];
  /** Uploads as many of the files as there is room for, one after another. */
  start: (files: File[], room: number) => Promise<void>;
}

export function useUploads(
  field: ImageField,
  onUploaded: (picture: Picture, fileName: string) => void,
): Uploads {
  const { isUploading, setUploading } = useFormState();
  const [progress, setProgress] = useState<Uploads["progress"]>([]);
  const [errors, setErrors] = useState<string[]>([]);

  useEffect(() => {
    if (isUploading) return undefined;
    const timer = setTimeout(() => setProgress([]), PROGRESS_KEPT_MS);
    return () => clearTimeout(timer);
  }, [isUploading]);

  const start = async (files: File[], room: number): Promise<void> => {
    if (isUploading || files.length === 0) return;
    const accepted = files.slice(0, room);
    setErrors(
      files.length > room
        ? [`${t("admin:limitExceeded")}: ${t("admin:images.tooMany", { max: field.max })}`]
        : [],
    );
    setProgress(accepted.map(({ name }) => ({ name, percent: 0 })));
    setUploading(true);
    for (const [index, file] of accepted.entries()) {
      const report = (percent: number): void =>
        setProgress((all) => all.with(index, { name: file.name, percent }));
      const result = await uploadImage(file, field.kind, report);
      report(result.errors.length > 0 ? 0 : 100);
      setErrors((all) => [...all, ...result.errors]);
      for (const picture of result.pictures) onUploaded(picture, file.name);
    }
    setUploading(false);
  };
  return { progress, errors, start };
}
