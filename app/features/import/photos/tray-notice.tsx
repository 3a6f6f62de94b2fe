import { Images, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";

export function MatchAgainButton(): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <PostButton
      action={href("/admin/photos/tray")}
      name="match"
      className={buttonClass("secondary", "bg-surface text-sm")}
    >
      <RefreshCw size={18} />
      {t("admin:photos.matchAgain")}
    </PostButton>
  );
}

export function TrayNotice({ waiting }: { waiting: number }): ReactNode {
  if (!useCanEdit() || waiting === 0) return null;
  return (
    <div className="card mb-4 flex flex-wrap items-center gap-3 px-4 py-3 text-sm">
      <Images size={20} className="text-accent" />
      <p className="grow basis-52">
        <Link to={`${href("/admin/photos")}#tray`} className="link">
          {t("admin:photos.waiting", { total: formatNumber(waiting) })}
        </Link>
      </p>
      <MatchAgainButton />
    </div>
  );
}
