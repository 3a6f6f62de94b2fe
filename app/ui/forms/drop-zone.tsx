import { clsx } from "clsx";
import { FileUp, ImagePlus } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { DOCUMENT_EXTENSIONS } from "~/lib/document";
import { t } from "~/locales/translate";
import { droppedFiles, type FileKind } from "./dropped-files";

const KINDS = {
  // By extension: Safari turns other photos into HEIC when that type is listed.
  photos: { icon: ImagePlus, accept: "image/jpeg,image/png,image/webp,image/gif,.heic,.heif" },
  documents: { icon: FileUp, accept: DOCUMENT_EXTENSIONS.join() },
};

interface Props extends ComponentProps<"input"> {
  kind?: FileKind;
  hint: string;
  onFiles: (files: File[]) => void;
}

/** Hands over files that are chosen or dropped, also in folders. Without JavaScript it is a plain file input of its form. */
export function DropZone({ kind = "photos", hint, onFiles, className, ...input }: Props): ReactNode {
  const { icon: Icon, accept } = KINDS[kind];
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
        void droppedFiles(event.dataTransfer, kind).then((dropped) => {
          setProblem(dropped.problem);
          onFiles(dropped.files);
        });
      }}
    >
      <Icon size={24} className="text-muted" />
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
        accept={accept}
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
