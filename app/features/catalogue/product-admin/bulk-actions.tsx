import { clsx } from "clsx";
import { Eye, EyeOff, FolderInput, Layers, Palette, Percent, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher, useLocation } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { BulkButton, type Selection } from "~/ui/panel/selection";

const ACTIONS = [
  { name: "activate", label: "admin:activate", icon: Eye },
  { name: "deactivate", label: "admin:deactivate", icon: EyeOff },
  { name: "move", label: "admin:productList.move", icon: FolderInput },
  { name: "collection", label: "admin:products.fields.collection_id", icon: Layers },
  { name: "finishes", label: "admin:finishes.title", icon: Palette },
  { name: "prices", label: "admin:productList.prices", icon: Percent },
  { name: "delete", label: "admin:delete", icon: Trash2 },
] as const;

/** The actions that only a site with finish groups, or with collections, has. */
export type OfferedActions = Record<"finishes" | "collection", boolean>;

export function BulkActions({
  selection,
  offered,
}: {
  selection: Selection;
  offered: OfferedActions;
}): ReactNode {
  const fetcher = useFetcher();
  const { search } = useLocation();
  return (
    <fetcher.Form
      id={selection.form}
      method="post"
      action={href("/admin/products") + search}
      preventScrollReset
      className="flex flex-wrap gap-2 max-sm:w-full"
    >
      {ACTIONS.filter(({ name }) =>
        name === "finishes" || name === "collection" ? offered[name] : true,
      ).map(({ name, label, icon: Icon }) => (
        <BulkButton
          key={name}
          selection={selection}
          name={name}
          className={clsx("px-3! text-sm whitespace-nowrap", name === "delete" ? "text-danger" : "grow")}
        >
          <Icon size={18} className="max-xl:hidden" />
          {t(label)}
        </BulkButton>
      ))}
    </fetcher.Form>
  );
}
