import { CircleCheck, CircleDashed, FileUp, LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { FirstStep } from "./first-steps.server";
import { Widget } from "./widget";

const ROW = "flex min-h-11 items-center gap-2.5 text-sm";

export function FirstSteps({ steps }: { steps: FirstStep[] }): ReactNode {
  if (steps.length === 0) return null;
  const progress = { done: steps.filter((step) => step.done).length, total: steps.length };
  return (
    <Widget title={t("admin:dashboard.steps.title")} note={t("admin:dashboard.steps.progress", progress)}>
      <ol className="-mb-2 grid gap-x-6 sm:grid-cols-2">
        {steps.map(({ name, done, to }) => (
          <li key={name}>
            {done ? (
              <span className={`${ROW} text-muted`}>
                <CircleCheck size={20} className="text-success" />
                <span className="line-through">{t(`admin:dashboard.steps.${name}`)}</span>
                <span className="sr-only">{t("admin:dashboard.steps.done")}</span>
              </span>
            ) : (
              <Link to={to} className={`${ROW} link font-medium`}>
                <CircleDashed size={20} className="text-field" />
                {t(`admin:dashboard.steps.${name}`)}
              </Link>
            )}
          </li>
        ))}
      </ol>
      <div className="mt-3 -mb-2 border-t pt-2">
        {steps.some(({ name, done }) => name === "product" && !done) && (
          <Link to={href("/admin/import")} className={`${ROW} link font-medium`}>
            <FileUp size={20} className="text-accent" />
            {t("admin:dashboard.steps.import")}
          </Link>
        )}
        <Link to={href("/admin/guide")} className={`${ROW} link font-medium`}>
          <LifeBuoy size={20} className="text-accent" />
          {t("admin:guide.open")}
        </Link>
      </div>
    </Widget>
  );
}
