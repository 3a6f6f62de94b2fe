import { clsx } from "clsx";
import { Download } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { ProgressBar } from "~/ui/panel/progress-bar";
import type { PrintRun } from "./runs.server";

const POLL_MS = 700;

export function RunList({ runs }: { runs: PrintRun[] }): ReactNode {
  const { revalidate, state } = useRevalidator();
  const isBusy = runs.some(({ bytes, error }) => bytes === null && error === null);
  useEffect(() => {
    if (!isBusy || state !== "idle") return undefined;
    const timer = setTimeout(() => void revalidate(), POLL_MS);
    return () => clearTimeout(timer);
  }, [isBusy, state, revalidate, runs]);
  if (runs.length === 0) return null;
  return (
    <section aria-label={t("admin:print.files")} className="card">
      {isBusy && (
        <noscript>
          <meta httpEquiv="refresh" content="2" />
        </noscript>
      )}
      <ul className="divide-y">
        {runs.map((run) => (
          <RunRow key={run.id} {...run} />
        ))}
      </ul>
    </section>
  );
}

function RunRow({ id, fileName, details, at, progress, bytes, error }: PrintRun): ReactNode {
  const size = bytes !== null && `${formatNumber(Math.max(0.1, Math.round(bytes / 104_857.6) / 10))} MB`;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4 text-sm sm:px-6">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-medium wrap-anywhere">{fileName}</p>
        <p
          aria-live="polite"
          className={clsx("text-caption", error ? "font-medium text-danger" : "text-muted")}
        >
          {error ?? [...details, formatDateTime(at), size || t("admin:print.underWay")].join(" · ")}
        </p>
      </div>
      {bytes !== null && (
        <a
          href={href("/admin/print/files/:id", { id })}
          download
          aria-label={`${t("admin:print.get")}: ${fileName}`}
          className={buttonClass("secondary")}
        >
          <Download size={18} />
          {t("admin:print.get")}
        </a>
      )}
      {bytes === null && !error && (
        <ProgressBar
          aria-label={fileName}
          value={progress?.done}
          max={progress?.total}
          className="h-2 w-40 max-sm:w-full"
        />
      )}
    </li>
  );
}
