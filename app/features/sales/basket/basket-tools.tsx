import { Bookmark, ClipboardPaste, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";

const TOOL = "link inline-flex min-h-11 items-center gap-1.5 text-sm text-muted";

interface Props {
  offersLists: boolean;
  hasSchedule: boolean;
  /** The way to a first area. */
  children: ReactNode;
}

/** The ways in to what a large project needs, together and quiet, since most buyers want none of them. */
export function BasketTools({ offersLists, hasSchedule, children }: Props): ReactNode {
  return (
    <div className="mt-1 flex flex-wrap *:open:basis-full max-sm:*:min-w-1/2 sm:gap-x-7">
      {children}
      <Link to={href("/quote/paste")} className={TOOL}>
        <ClipboardPaste size={16} />
        {t("site:basket.tools.paste")}
      </Link>
      {offersLists && (
        <Link to={href("/quote/lists")} className={TOOL}>
          <Bookmark size={16} />
          {t("site:basket.tools.keep")}
        </Link>
      )}
      {hasSchedule && (
        <button name="intent" value="schedule" data-download className={TOOL}>
          <Sheet size={16} />
          {t("site:basket.tools.schedule")}
        </button>
      )}
    </div>
  );
}
