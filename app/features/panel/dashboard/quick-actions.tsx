import { Armchair, BadgePercent, PenLine, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Widget } from "./widget";

const ACTIONS = [
  { name: "product", to: href("/admin/products/new"), icon: Armchair, adminOnly: false },
  { name: "post", to: href("/admin/blog/new"), icon: PenLine, adminOnly: false },
  { name: "campaign", to: href("/admin/campaigns/new"), icon: BadgePercent, adminOnly: false },
  { name: "user", to: href("/admin/users/new"), icon: UserPlus, adminOnly: true },
] as const;

export function QuickActions({ isAdmin }: { isAdmin: boolean }): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <Widget title={t("admin:dashboard.quick.title")}>
      <ul className="mt-1 flex flex-1 flex-wrap gap-2 sm:gap-3">
        {ACTIONS.filter(({ adminOnly }) => isAdmin || !adminOnly).map(({ name, to, icon: Icon }) => (
          <li key={name} className="grow basis-2/5 md:basis-0">
            <Link
              to={to}
              className="flex h-full min-h-14 items-center justify-center gap-x-2.5 gap-y-1.5 rounded-lg border p-3 text-center text-sm font-medium transition-colors hover:border-field hover:bg-wash max-sm:flex-col xl:flex-col"
            >
              <Icon size={20} className="text-accent" />
              {t(`admin:dashboard.quick.${name}`)}
            </Link>
          </li>
        ))}
      </ul>
    </Widget>
  );
}
