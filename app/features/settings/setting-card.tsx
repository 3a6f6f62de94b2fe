import { clsx } from "clsx";
import { Pencil } from "lucide-react";
import { useId, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";

interface Props {
  title: string;
  text: string;
  /** The dialog that edits it; null for those who may only read. */
  editPath: string | null;
  className?: string;
  children: ReactNode;
}

export function SettingCard({ title, text, editPath, className, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={clsx("card min-w-0", className)}>
      <div className="flex items-start justify-between gap-4 border-b p-4 sm:px-6">
        <div className="min-w-0">
          <h2 id={titleId} className="font-semibold">
            {title}
          </h2>
          <p className="mt-0.5 text-caption text-muted">{text}</p>
        </div>
        {editPath && (
          <DialogLink
            to={editPath}
            aria-label={`${t("admin:edit")}: ${title}`}
            className={buttonClass("secondary", "shrink-0 max-sm:px-3.5")}
          >
            <Pencil size={16} />
            <span className="max-sm:hidden">{t("admin:edit")}</span>
          </DialogLink>
        )}
      </div>
      <div className="p-4 sm:px-6">{children}</div>
    </section>
  );
}

/** Blank values stay listed, so that the owner sees what is left to fill in. */
export function SettingValues({ values }: { values: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="space-y-3 text-sm">
      {values.map(([label, value]) => (
        <div key={label} className="grid items-baseline gap-x-4 gap-y-0.5 sm:grid-cols-[12rem_1fr]">
          <dt className="text-muted">{label}</dt>
          <dd className="min-w-0 whitespace-pre-line">
            {value || <span className="text-muted">{t("admin:contact.notSet")}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
