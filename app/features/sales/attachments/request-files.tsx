import { Paperclip } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { useVisitorForm } from "~/ui/visitor-form/visitor-form";
import { FILES_FIELD, KEPT_FIELD, sizeText, type NamedFile } from "./attachment";
import { FilePicker } from "./file-picker";
import type { HeldFiles } from "./request-files.server";

// What was chosen comes back after a visit to the basket, as the form's text does.
let remembered: { stamp: string; files: File[] } | undefined;

/** The request form's files, folded away until there are some. */
export function RequestFiles({ held }: { held: HeldFiles }): ReactNode {
  // A new stamp says that the server has what was chosen.
  return <Files key={held.stamp} {...held} />;
}

function Files({ files: held, stamp }: HeldFiles): ReactNode {
  const { errors, isSending } = useVisitorForm();
  const problems = errors[FILES_FIELD]?.split("\n") ?? [];
  const [files, setFiles] = useState(remembered?.stamp === stamp ? remembered.files : []);
  const [dropped, setDropped] = useState(0);
  const [isOpen] = useState(held.length + files.length > 0);
  const onLeave = useEffectEvent(() => (remembered = isSending ? undefined : { stamp, files }));
  useEffect(() => () => void onLeave(), []);

  return (
    <details open={isOpen || problems.length > 0} className="col-span-full -my-2 min-w-0">
      <summary className="link inline-flex min-h-11 items-center gap-2 text-sm">
        <Paperclip size={16} />
        {t("attachments:offer")}
      </summary>
      <div className="grid gap-3 pb-2">
        {held.length > 0 && (
          <Held files={held} onToggle={(isKept) => setDropped(dropped + (isKept ? -1 : 1))} />
        )}
        <FilePicker files={files} onChange={setFiles} taken={held.length - dropped} problems={problems} />
        <p className="-mt-2 text-caption text-muted">{t("attachments:private")}</p>
      </div>
    </details>
  );
}

function Held({ files, onToggle }: { files: NamedFile[]; onToggle: (isKept: boolean) => void }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-caption text-muted">{t("attachments:held")}</legend>
      <div className="divide-y rounded-lg border text-sm">
        {files.map((file) => (
          <label key={file.name} className="flex min-h-11 cursor-pointer items-center gap-3 px-3 py-2">
            <input
              type="checkbox"
              name={KEPT_FIELD}
              value={file.name}
              defaultChecked
              onChange={({ target }) => onToggle(target.checked)}
            />
            <span className="min-w-0 grow wrap-anywhere">{file.name}</span>{" "}
            <span className="whitespace-nowrap text-muted">{sizeText(file)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
