import type { ReactNode } from "react";
import { Link } from "react-router";
import { SettingCard } from "~/features/settings/setting-card";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { OpenImport } from "./queries.server";
import { importPath } from "./review";

export function OpenImports({ imports }: { imports: OpenImport[] }): ReactNode {
  if (imports.length === 0) return null;
  return (
    <SettingCard title={t("admin:imports.open.title")} text={t("admin:imports.open.text")} editPath={null}>
      <ul className="-my-2.5 divide-y text-sm">
        {imports.map(({ id, fileName, at, isRunning }) => (
          <li key={id} className="relative flex items-center justify-between gap-4 py-2.5">
            <span className="min-w-0">
              <Link to={importPath(id)} className="link font-medium after:absolute after:inset-0">
                {fileName}
              </Link>
              <span className="block text-caption text-muted">{formatDateTime(at)}</span>
            </span>
            <Badge tone={isRunning ? "accent" : "neutral"}>
              {t(isRunning ? "admin:imports.open.running" : "admin:imports.open.waiting")}
            </Badge>
          </li>
        ))}
      </ul>
    </SettingCard>
  );
}
