import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { Thumbnail } from "~/ui/picture";
import type { AdminProductRow } from "./queries.server";

interface Props {
  collectionId: number;
  product: AdminProductRow;
  isMember: boolean;
  note?: string;
}

/** A product, with the button that puts it in a collection or takes it out. */
export function MemberRow({ collectionId, product, isMember, note }: Props): ReactNode {
  const label = t(isMember ? "admin:collections.remove" : "admin:collections.put");
  const facts = [product.code, product.category, !product.active && t("admin:inactive")];
  return (
    <li className="flex items-center gap-3 py-3">
      <Thumbnail picture={product.cover} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-semibold">{product.name}</p>
        <p className="text-caption text-muted">{facts.filter(Boolean).join(" · ")}</p>
        {note && <p className="text-caption text-accent">{note}</p>}
      </div>
      {useCanEdit() && (
        <PostButton
          action={href("/admin/collections/:id", { id: collectionId })}
          name={isMember ? "remove" : "add"}
          value={product.id}
          aria-label={`${label}: ${product.name}`}
          className={buttonClass(isMember ? "secondary" : "primary", "px-3! text-sm sm:w-24")}
        >
          {isMember ? <Minus size={16} /> : <Plus size={16} />}
          {label}
        </PostButton>
      )}
    </li>
  );
}
