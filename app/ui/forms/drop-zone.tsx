import { clsx } from "clsx";
import { ImagePlus } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { droppedFiles } from "./dropped-files";

interface Props extends ComponentProps<"input"> {
  hint: string;
  onFiles: (files: File[]) => void;
}

/** Hands over images that are chosen or dropped, also in folders. Without JavaScript it is a plain file input of its form. */
export function DropZone({ hint, onFiles, className, ...input }: Props): ReactNode {
  const [isDragOver, setDragOver] = useState(false);
  const [problem, setProblem] = useState<string>();
  return (
    <div
      className={clsx(
        "relative flex flex-col items-center gap-1 rounded-lg border border-dashed p-5 text-center outline-offset-2 outline-accent has-focus-visible:outline-2",
        isDragOver ? "border-accent bg-accent/5" : "border-field hover:bg-wash/50",
        className,
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setDragOver(true);
      }}
      onDragLeave={() => setDragOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setDragOver(false);
        void droppedFiles(event.dataTransfer).then((dropped) => {
          setProblem(dropped.problem);
          onFiles(dropped.files);
        });
      }}
    >
      <ImagePlus size={24} className="text-muted" />
      <p className="font-medium noscript:hidden">{t("admin:images.dropHint")}</p>
      <p className="text-caption text-muted">{hint}</p>
      {problem && (
        <p role="alert" className="text-caption font-medium text-danger">
          {problem}
        </p>
      )}
      <input
        name="upload"
        {...input}
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif"
        className="file-input outline-none noscript:mt-2 scripted:absolute scripted:inset-0 scripted:size-full scripted:opacity-0"
        onChange={({ target }) => {
          setProblem(undefined);
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </div>
  );
}
