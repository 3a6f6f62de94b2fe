import { clsx } from "clsx";
import { CircleCheck, CircleDashed, LoaderCircle } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { STAGES, type Progress, type Step } from "./review";

const POLL_MS = 700;

export function ProgressCard({ step, progress }: { step: Step; progress: Progress }): ReactNode {
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return undefined;
    const timer = setTimeout(() => void revalidate(), POLL_MS);
    return () => clearTimeout(timer);
  }, [state, revalidate, progress]);

  const { stage, total } = progress;
  const stages = STAGES.filter(
    (name) => (name !== "waiting" || stage === name) && (name !== "writing" || step === "apply"),
  );
  const current = stages.indexOf(stage);
  return (
    <section className="card max-w-xl p-4 sm:p-6">
      <noscript>
        <meta httpEquiv="refresh" content="2" />
      </noscript>
      <h2 className="heading text-2xl">{t(`admin:imports.progress.${step}`)}</h2>
      <ol className="mt-4 space-y-3 text-sm">
        {stages.map((name, index) => (
          <li
            key={name}
            aria-current={index === current ? "step" : undefined}
            className={clsx("flex items-center gap-2.5", index === current ? "font-semibold" : "text-muted")}
          >
            {index < current && <CircleCheck size={20} className="text-success" />}
            {index === current && <LoaderCircle size={20} className="animate-spin text-accent" />}
            {index > current && <CircleDashed size={20} className="text-field" />}
            {t(`admin:imports.progress.${name}`)}
            {index === current && total !== undefined && (
              <span className="font-normal text-muted">
                {t("admin:imports.progress.count", { total: formatNumber(total) })}
              </span>
            )}
          </li>
        ))}
      </ol>
      <output className="sr-only">{t(`admin:imports.progress.${stage}`)}</output>
      <p className="mt-5 text-caption text-muted">{t("admin:imports.progress.mayLeave")}</p>
    </section>
  );
}
