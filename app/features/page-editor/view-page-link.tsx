import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";

/** In another tab, so that what is typed in the editor stays. */
export function ViewPageLink({ path }: { path: string }): ReactNode {
  return (
    <a href={path} target="_blank" rel="noreferrer" className={buttonClass("secondary")}>
      <Eye size={18} />
      {t("admin:pages.viewPage")}
    </a>
  );
}
