import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useMatch } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";

export function SampleNotice({ canRemove }: { canRemove: boolean }): ReactNode {
  if (useMatch(href("/admin/sample"))) return null;
  return (
    <p className="mb-5 flex gap-2.5 rounded-lg bg-wash px-3.5 py-2.5 text-sm">
      <Info size={18} className="mt-px text-muted" />
      <span>
        {t("admin:sample.notice")}{" "}
        {canRemove && (
          <Link to={href("/admin/sample")} className="link font-semibold">
            {t("admin:sample.link")}
          </Link>
        )}
      </span>
    </p>
  );
}
