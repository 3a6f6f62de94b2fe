import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { Consent } from "./subscriber";

export function ConsentHistory({ consents }: { consents: Consent[] }): ReactNode {
  return (
    <ol className="space-y-3 text-sm">
      {consents.map(({ id, given, source, wording, ipAddress, at }) => (
        <li key={id} className="rounded-lg border p-4">
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 font-medium">
            <Badge tone={given ? "success" : "neutral"}>
              {t(`admin:newsletter.history.${given ? "given" : "withdrawn"}`)}
            </Badge>
            {formatDateTime(at)}
          </p>
          <p className="mt-3 wrap-anywhere">{wording}</p>
          <p className="mt-2 text-caption wrap-anywhere text-muted">
            {t(`admin:newsletter.sources.${source}`)}
            {ipAddress && ` · ${t("admin:newsletter.history.address", { ipAddress })}`}
          </p>
        </li>
      ))}
    </ol>
  );
}
