import { Plus, type LucideIcon } from "lucide-react";
import { use, type ReactNode } from "react";
import { PageMeta } from "~/features/content/seo/page-meta";
import { useCanEdit } from "~/features/users/use-user";
import { shortCount } from "~/lib/numbers";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";
import { UnseenContext } from "./status";

export function ScreenHeader({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  const unseen = use(UnseenContext);
  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-x-4 gap-y-3 sm:mb-6">
      <PageMeta title={unseen > 0 ? `(${shortCount(unseen)}) ${title}` : title} noindex />
      <div className="min-w-0">
        <h1 className="heading text-[1.75rem] sm:text-[2rem]">{title}</h1>
        <p className="mt-1 text-caption text-muted">{text}</p>
      </div>
      {children}
    </div>
  );
}

/** A screen's main button, which opens a dialog. Hidden from viewers. */
export function MainAction({
  to,
  label,
  icon: Icon = Plus,
}: {
  to: string;
  label: string;
  icon?: LucideIcon;
}): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <DialogLink to={to} className={buttonClass()}>
      <Icon size={18} />
      {label}
    </DialogLink>
  );
}
