import { useId, type ReactNode } from "react";
import { SettingValues } from "~/features/settings/setting-card";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { RecordGroup } from "./records";

export function RecordGroupCard({
  group: { title, keptBecause, records },
}: {
  group: RecordGroup;
}): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="card">
      <div className="p-4 sm:px-6">
        <div className="flex items-center justify-between gap-4">
          <h3 id={titleId} className="font-semibold">
            {title} <span className="font-normal text-muted">({records.length})</span>
          </h3>
          {keptBecause && <Badge tone="accent">{t("admin:personalData.keptBadge")}</Badge>}
        </div>
        {keptBecause && <p className="mt-1 text-caption text-muted">{keptBecause}</p>}
      </div>
      <ul>
        {records.map(({ id, fields }) => (
          <li key={id} className="border-t p-4 sm:px-6">
            <SettingValues values={fields} />
          </li>
        ))}
      </ul>
    </section>
  );
}
