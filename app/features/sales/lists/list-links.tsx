import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import { EDITOR_FORM_ID } from "~/features/sales/basket/basket";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { SHOWN_LIST_FIELD, type ListsGlance } from "./list";

/** Above the basket, for a buyer who keeps lists: which is open, and the way to the others. */
export function OpenList({ lists }: { lists: ListsGlance }): ReactNode {
  const { id, name, total, hasLists } = lists;
  return (
    <>
      {id !== null && <input type="hidden" form={EDITOR_FORM_ID} name={SHOWN_LIST_FIELD} value={id} />}
      {hasLists && (
        <div className="mt-4 flex flex-wrap items-center justify-between gap-x-6 rounded-lg bg-wash px-4 py-1">
          <p className="flex min-w-0 items-center gap-2 py-2 font-semibold wrap-anywhere">
            <Bookmark size={18} className="text-accent" />
            {name ?? t("site:basket.lists.unnamed")}
          </p>
          <Link to={href("/quote/lists")} className="link inline-flex min-h-11 items-center text-sm">
            {`${t("site:basket.lists.title")} (${total})`}
          </Link>
        </div>
      )}
    </>
  );
}
