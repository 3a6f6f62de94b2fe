import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";

export function PreviewLink({ to, label = t("admin:preview") }: { to: string; label?: string }): ReactNode {
  return (
    <a href={to} target="_blank" className={buttonClass("secondary")}>
      <ExternalLink size={18} />
      {label}
    </a>
  );
}
