import {
  Armchair,
  BadgePercent,
  Building2,
  CircleHelp,
  ClipboardList,
  DatabaseBackup,
  FileUp,
  FolderTree,
  History,
  House,
  ImagePlus,
  Images,
  Inbox,
  LayoutDashboard,
  Mail,
  MessageSquareQuote,
  Newspaper,
  Palette,
  Phone,
  Send,
  Settings,
  Share2,
  ShieldCheck,
  Star,
  TrendingUp,
  UserRoundSearch,
  Users,
  Video,
  type LucideIcon,
} from "lucide-react";
import type { TextKey } from "~/locales/translate";

/** Work that waits, shown beside its screen's name. */
export interface Waiting {
  pendingReviews: number;
  unreadMessages: number;
  waitingQuotes: number;
}

interface Screen {
  to: string;
  label: TextKey;
}

export interface Section extends Screen {
  icon: LucideIcon;
  adminOnly?: boolean;
  badge?: keyof Waiting;
}

export const PANEL_GROUPS: { title?: TextKey; sections: Section[] }[] = [
  { sections: [{ to: "/admin/dashboard", label: "admin:dashboard.nav", icon: LayoutDashboard }] },
  {
    title: "admin:nav.sales",
    sections: [
      { to: "/admin/messages", label: "admin:inbox.nav", icon: Inbox, badge: "unreadMessages" },
      { to: "/admin/quotes", label: "admin:quotes.nav", icon: ClipboardList, badge: "waitingQuotes" },
      { to: "/admin/reviews", label: "admin:reviews.nav", icon: MessageSquareQuote, badge: "pendingReviews" },
      { to: "/admin/newsletter", label: "admin:newsletter.nav", icon: Mail, adminOnly: true },
    ],
  },
  {
    title: "admin:nav.catalogue",
    sections: [
      { to: "/admin/products", label: "products", icon: Armchair },
      { to: "/admin/import", label: "admin:imports.nav", icon: FileUp },
      { to: "/admin/featured-products", label: "admin:nav.featured", icon: Star },
      { to: "/admin/categories", label: "categories", icon: FolderTree },
      { to: "/admin/finishes", label: "admin:finishes.title", icon: Palette },
      { to: "/admin/photos", label: "admin:photos.nav", icon: ImagePlus },
      { to: "/admin/prices", label: "admin:prices.nav", icon: TrendingUp },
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
      { to: "/admin/social", label: "admin:nav.social", icon: Share2 },
      { to: "/admin/contact", label: "site:nav.contact", icon: Phone },
    ],
  },
  {
    title: "admin:title",
    sections: [
      { to: "/admin/users", label: "admin:users.nav", icon: Users, adminOnly: true },
      { to: "/admin/activity", label: "admin:activity.nav", icon: History, adminOnly: true },
      { to: "/admin/mail", label: "admin:mail.nav", icon: Send, adminOnly: true },
      {
        to: "/admin/personal-data",
        label: "admin:personalData.title",
        icon: UserRoundSearch,
        adminOnly: true,
      },
      { to: "/admin/backups", label: "admin:backups.nav", icon: DatabaseBackup, adminOnly: true },
      { to: "/admin/settings", label: "admin:nav.settings", icon: Settings, adminOnly: true },
    ],
  },
];

const SCREENS: Screen[] = [
  ...PANEL_GROUPS.flatMap((group) => group.sections),
  { to: "/admin/account", label: "admin:users.account.title" },
  { to: "/admin/guide", label: "admin:guide.nav" },
  { to: "/admin/sample", label: "admin:sample.title" },
  { to: "/admin/batches", label: "admin:batches.nav" },
];

/** The name of the screen that a path, or a dialog's path, belongs to. */
export function screenLabel(path: string): TextKey | undefined {
  return SCREENS.find(({ to }) => `${path}/`.startsWith(`${to}/`))?.label;
}
