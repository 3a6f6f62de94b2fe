import { clsx } from "clsx";
import { CircleAlert, CircleCheck, CircleHelp, Clock, CopyCheck, RotateCw } from "lucide-react";
import { memo, useEffect, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { MAX_FILES_A_FORM, OUTCOMES, type FileResult, type PostedFiles } from "~/lib/file-result";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { ProgressBar } from "~/ui/panel/progress-bar";
import { DropZone } from "./drop-zone";
import type { FileKind } from "./dropped-files";
import { useFileQueue, type UploadTarget } from "./use-file-queue";

const LOOKS = {
  attached: { icon: CircleCheck, colour: "text-success" },
  repeated: { icon: CopyCheck, colour: "text-muted" },
  waiting: { icon: CircleHelp, colour: "text-accent" },
  failed: { icon: CircleAlert, colour: "text-danger" },
  pending: { icon: Clock, colour: "text-muted" },
};

interface Props {
  kind: FileKind;
  /** Where the form goes without JavaScript. That action calls `receiveManyFiles`. */
  formAction: string;
  target: UploadTarget;
  hint: string;
  /** It takes one file, and no other once that is in. */
  isSingle?: boolean;
  posted?: PostedFiles;
  children?: ReactNode;
}

interface Line {
  id: number;
  name: string;
  percent: number | null;
  result: FileResult | null;
}

/** Uploads files one by one, and lists what became of each. */
export function FileUploader({
  kind,
  formAction,
  target,
  hint,
  isSingle,
  posted,
  children,
}: Props): ReactNode {
  const { uploads, add, retry } = useFileQueue(target);
  const { revalidate } = useRevalidator();
  const isBusy = uploads.some(({ result }) => !result);
  const failed = uploads.filter(({ result }) => result?.outcome === "failed");
  // A reload without a connection would replace the results, and their retry buttons, with the error screen.
  const isComplete = uploads.length > 0 && !isBusy && !failed.some(({ result }) => result?.wasCutOff);
  useEffect(() => {
    if (isComplete) void revalidate();
  }, [isComplete, revalidate]);

  const lines: Line[] =
    uploads.length > 0
      ? uploads.map(({ file, ...upload }) => ({ ...upload, name: file.name }))
      : (posted?.results ?? []).map((result, id) => ({ id, name: result.name, percent: null, result }));

  return (
    <>
      {/* `data-edited` makes leaving ask first, and holds back live updates until the last file is in. */}
      <form
        method="post"
        action={formAction}
        hidden={isSingle && uploads.length > failed.length}
        encType="multipart/form-data"
        data-edited={isBusy || undefined}
        className="card flex flex-col gap-4 p-4 sm:p-6"
      >
        <DropZone
          kind={kind}
          aria-label={t(`admin:${kind}.choose`)}
          multiple={!isSingle}
          hint={hint}
          className="sm:py-10"
          onFiles={(files) => add(isSingle ? files.slice(0, 1) : files)}
        />
        <div className="flex flex-wrap items-center gap-3 scripted:hidden">
          <Button>{t("admin:uploads.upload")}</Button>
          {!isSingle && (
            <p className="text-caption text-muted">
              {t("admin:uploads.formLimits", { max: MAX_FILES_A_FORM })}
            </p>
          )}
        </div>
        {children}
      </form>
      {posted?.notice && (
        <p role="alert" className="mt-4 rounded-lg border border-danger/50 bg-danger/5 p-4 text-sm">
          {posted.notice}
        </p>
      )}
      {lines.length > 0 && (
        <section aria-label={t("admin:uploads.resultsTitle")} className="card mt-4 overflow-hidden">
          <div className="flex flex-wrap items-center justify-between gap-3 border-b p-4 sm:px-6">
            <Summary kind={kind} lines={lines} />
            {failed.length > 1 && (
              <Button variant="secondary" className="text-sm" onClick={() => retry(failed)}>
                <RotateCw size={18} />
                {t("admin:uploads.retryAll")}
              </Button>
            )}
          </div>
          <Lines
            lines={lines}
            onRetry={
              uploads.length > 0 ? (id) => retry(failed.filter((upload) => upload.id === id)) : undefined
            }
          />
        </section>
      )}
    </>
  );
}

export function NamingHints({ ways }: { ways: [way: string, example: string][] }): ReactNode {
  return (
    <dl className="grid gap-x-6 gap-y-3 text-caption sm:grid-cols-2">
      {ways.map(([way, example]) => (
        <div key={way}>
          <dt className="font-semibold">{way}</dt>
          <dd className="text-muted">{example}</dd>
        </div>
      ))}
    </dl>
  );
}

function Summary({ kind, lines }: { kind: FileKind; lines: Line[] }): ReactNode {
  const done = lines.filter(({ result }) => result).length;
  const counts = OUTCOMES.flatMap((outcome) => {
    const total = lines.filter(({ result }) => result?.outcome === outcome).length;
    return total > 0 ? t(`admin:${kind}.totals.${outcome}`, { total: formatNumber(total) }) : [];
  });
  const isBusy = done < lines.length;
  return (
    <div className="min-w-0 grow basis-60">
      <h2 aria-live="polite" className="font-semibold">
        {t(isBusy ? "admin:uploads.uploading" : "admin:uploads.resultsTitle")}
      </h2>
      <p className="text-caption text-muted">
        {[...(isBusy ? [`${formatNumber(done)} / ${formatNumber(lines.length)}`] : []), ...counts].join(
          " · ",
        )}
      </p>
      {isBusy && (
        <ProgressBar
          aria-label={t("admin:uploads.uploading")}
          max={lines.length}
          value={done}
          className="mt-2 block h-2 w-full"
        />
      )}
    </div>
  );
}

/** Sorts failed and in-progress files to the top. */
function rankOf({ percent, result }: Line): number {
  if (!result) return percent === null ? 3 : 0;
  return { failed: 1, waiting: 2, attached: 4, repeated: 5 }[result.outcome];
}

function Lines({ lines, onRetry }: { lines: Line[]; onRetry?: (id: number) => void }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and a keyboard must reach it
    <ul tabIndex={0} className="max-h-96 divide-y overflow-y-auto -outline-offset-2">
      {lines
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map(({ id, name, percent, result }) => (
          <li key={id} className="flex items-center gap-3 px-4 py-2.5 text-sm sm:px-6">
            <FileStatus name={name} percent={percent} result={result} />
            {onRetry && result?.outcome === "failed" && (
              <button
                title={t("admin:uploads.retry")}
                aria-label={`${t("admin:uploads.retry")}: ${name}`}
                className="icon-button -my-2.5"
                onClick={() => onRetry(id)}
              >
                <RotateCw size={18} />
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}

/** Memoised, since every step of one file's progress renders a list of hundreds. */
const FileStatus = memo(function FileStatus({ name, percent, result }: Omit<Line, "id">): ReactNode {
  const { icon: Icon, colour } = LOOKS[result?.outcome ?? "pending"];
  return (
    <>
      <Icon size={18} className={clsx("shrink-0", colour)} />
      <div className="grid min-w-0 flex-1 items-center gap-x-4 wrap-anywhere md:grid-cols-[16rem_1fr]">
        <p className="font-medium">{name}</p>
        {!result && percent !== null ? (
          <ProgressBar aria-label={name} max={100} value={percent} className="my-1.5 h-2 w-full" />
        ) : (
          <p className={clsx("text-caption", result?.outcome === "failed" ? "text-danger" : "text-muted")}>
            {result?.text ?? t("admin:uploads.queued")}
          </p>
        )}
      </div>
    </>
  );
});
