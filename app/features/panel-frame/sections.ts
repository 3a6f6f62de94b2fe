import {
  Armchair,
  BadgePercent,
  Building2,
  CircleHelp,
  FolderTree,
  House,
  Images,
  Newspaper,
  Palette,
  Phone,
  Settings,
  Share2,
  ShieldCheck,
  Star,
  Video,
  type LucideIcon,
} from "lucide-react";
import type { TextKey } from "~/locales/translate";

interface PanelGroup {
  title: TextKey;
  sections: { to: string; label: TextKey; icon: LucideIcon; adminOnly?: boolean }[];
}

export const PANEL_GROUPS: PanelGroup[] = [
  {
    title: "admin:nav.catalogue",
    sections: [
      { to: "/admin/products", label: "products", icon: Armchair },
      { to: "/admin/featured-products", label: "admin:nav.featured", icon: Star },
      { to: "/admin/categories", label: "categories", icon: FolderTree },
      { to: "/admin/finishes", label: "admin:finishes.title", icon: Palette },
      { to: "/admin/campaigns", label: "site:nav.campaigns", icon: BadgePercent },
    ],
  },
  {
    title: "admin:nav.site",
    sections: [
      { to: "/admin/homepage", label: "admin:nav.homepage", icon: House },
      { to: "/admin/hero-slider", label: "admin:nav.slider", icon: Images },
      { to: "/admin/video-banners", label: "admin:nav.videos", icon: Video },
      { to: "/admin/blog", label: "site:nav.blog", icon: Newspaper },
      { to: "/admin/about", label: "site:nav.about", icon: Building2 },
      { to: "/admin/faq", label: "admin:nav.faq", icon: CircleHelp },
      { to: "/admin/privacy", label: "admin:nav.privacy", icon: ShieldCheck },
    ],
  },
  {
    title: "admin:nav.business",
    sections: [
      { to: "/admin/social", label: "admin:nav.social", icon: Share2 },
      { to: "/admin/contact", label: "site:nav.contact", icon: Phone },
      { to: "/admin/settings", label: "admin:nav.settings", icon: Settings, adminOnly: true },
    ],
  },
];
