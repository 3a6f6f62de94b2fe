import { Paperclip, X } from "lucide-react";
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { useHydrated } from "~/ui/use-hydrated";
import {
  EXTENSIONS,
  FILES_FIELD,
  MAX_FILES,
  MAX_MEGABYTES,
  problemOf,
  problemText,
  sizeText,
} from "./attachment";

interface Props {
  files: File[];
  onChange: (files: File[]) => void;
  /** How many of the form's files the server holds already. */
  taken?: number;
  /** What the server refused. */
  problems?: string[];
}

/** A plain file input. With a script, each choice adds to the last, and a file is checked before it is uploaded. */
export function FilePicker({ files, onChange, taken = 0, problems = [] }: Props): ReactNode {
  const id = useId();
  const ref = useRef<HTMLInputElement>(null);
  const isHydrated = useHydrated();
  const [refused, setRefused] = useState<string[] | null>(null);
  const shown = refused ?? problems;

  function add(chosen: File[]): void {
    const next = [...files];
    const reasons: string[] = [];
    for (const file of chosen) {
      if (next.some(({ name, size }) => name === file.name && size === file.size)) continue;
      const problem = problemOf(file.name, file.size, taken + next.length);
      if (problem) reasons.push(problemText(problem, file.name));
      else next.push(file);
    }
    setRefused(reasons);
    onChange(next);
  }

  // Files that were chosen before the script arrived.
  const adopt = useEffectEvent(() => ref.current?.files?.length && add([...ref.current.files]));
  useEffect(() => void adopt(), []);

  useEffect(() => {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    if (ref.current) ref.current.files = transfer.files;
  }, [files]);

  return (
    <div className="grid min-w-0 gap-3">
      {files.length > 0 && (
        <ul className="min-w-0 divide-y rounded-lg border text-sm">
          {files.map((file, index) => (
            <li key={index} className="flex items-center gap-3 pl-3">
              <span className="min-w-0 grow py-2 wrap-anywhere">{file.name}</span>
              <span className="whitespace-nowrap text-muted">
                {sizeText({ name: file.name, bytes: file.size, isLeftOut: false })}
              </span>
              <button
                type="button"
                aria-label={t("attachments:remove", { name: file.name })}
                className="icon-button"
                onClick={() => {
                  setRefused([]);
                  onChange(files.filter((other) => other !== file));
                  ref.current?.focus();
                }}
              >
                <X size={18} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <label
        className={
          isHydrated
            ? buttonClass(
                "secondary",
                "relative cursor-pointer justify-self-start outline-accent has-focus-visible:outline-2",
              )
            : "min-w-0"
        }
      >
        {isHydrated && <Paperclip size={17} />}
        <span className={isHydrated ? undefined : "sr-only"}>{t("attachments:choose")}</span>
        <input
          ref={ref}
          type="file"
          name={FILES_FIELD}
          multiple
          accept={EXTENSIONS.join()}
          aria-invalid={shown.length > 0 || undefined}
          aria-describedby={`${id}-problems ${id}-hint`}
          className={
            isHydrated
              ? "sr-only"
              : "w-full text-sm file:mr-3 file:min-h-11 file:rounded-lg file:border file:border-field file:px-5 file:font-semibold"
          }
          onChange={({ target }) => add([...(target.files ?? [])])}
        />
      </label>
      <div
        id={`${id}-problems`}
        aria-live="polite"
        className="space-y-1 text-caption font-medium wrap-anywhere text-danger empty:-mt-3"
      >
        {shown.map((problem, index) => (
          <p key={index}>{problem}</p>
        ))}
      </div>
      <p id={`${id}-hint`} className="text-caption text-muted">
        {t("attachments:hint", { max: MAX_FILES, megabytes: MAX_MEGABYTES })}
      </p>
    </div>
  );
}
