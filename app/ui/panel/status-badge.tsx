import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";

export function StatusBadge({ active }: { active: boolean }): ReactNode {
  return <Badge tone={active ? "success" : "neutral"}>{t(active ? "admin:active" : "admin:inactive")}</Badge>;
}
