import { Armchair, FolderTree, Palette, Star, type LucideIcon } from "lucide-react";
import type { TextKey } from "~/locales/translate";

interface PanelGroup {
  title: TextKey;
  sections: { to: string; label: TextKey; icon: LucideIcon }[];
}

export const PANEL_GROUPS: PanelGroup[] = [
  {
    title: "admin:nav.catalogue",
    sections: [
      { to: "/admin/products", label: "products", icon: Armchair },
      { to: "/admin/featured-products", label: "admin:nav.featured", icon: Star },
      { to: "/admin/categories", label: "categories", icon: FolderTree },
      { to: "/admin/finishes", label: "admin:finishes.title", icon: Palette },
    ],
  },
];
