import { LayoutDashboard } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";

export function BackToDashboard(): ReactNode {
  return (
    <Link to={href("/admin/dashboard")} className="icon-button gap-2 text-sm sm:w-auto sm:px-3">
      <LayoutDashboard size={18} />
      <span className="max-sm:sr-only">{t("admin:dashboard.back")}</span>
    </Link>
  );
}
