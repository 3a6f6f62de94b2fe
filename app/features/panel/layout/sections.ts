import {
  Armchair,
  BadgePercent,
  CalendarCheck,
  ClipboardList,
  House,
  Inbox,
  LayoutDashboard,
  Newspaper,
  Settings,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { StaticPath } from "~/lib/href";
import type { TextKey } from "~/locales/translate";

/** Counts of waiting work, shown in the menu. */
export interface Waiting {
  pendingReviews: number;
  unreadMessages: number;
  waitingQuotes: number;
}

/** What the site uses, of the things whose screens are otherwise left out of the menu. */
export type InUse = Record<"rates" | "english", boolean>;

export interface Screen {
  to: StaticPath;
  label: TextKey;
  badge?: keyof Waiting;
  needs?: keyof InUse;
}

export interface Group {
  label: TextKey;
  icon: LucideIcon;
  screens: Screen[];
}

/** At most ten entries: a new screen belongs in a group. */
export const MENU: (Group | (Screen & { icon: LucideIcon }))[] = [
  { to: "/admin/dashboard", label: "admin:dashboard.nav", icon: LayoutDashboard },
  { to: "/admin/today", label: "admin:followUp.today.title", icon: CalendarCheck },
  { to: "/admin/quotes", label: "admin:quotes.nav", icon: ClipboardList, badge: "waitingQuotes" },
  { to: "/admin/messages", label: "admin:inbox.nav", icon: Inbox, badge: "unreadMessages" },
  {
    label: "admin:nav.customers",
    icon: Users,
    screens: [
      { to: "/admin/customers", label: "admin:customers.nav" },
      { to: "/admin/orders", label: "admin:orders.nav" },
      { to: "/admin/reviews", label: "admin:reviews.nav", badge: "pendingReviews" },
      { to: "/admin/reports", label: "admin:reports.nav" },
      { to: "/admin/newsletter", label: "admin:newsletter.nav" },
      { to: "/admin/personal-data", label: "admin:personalData.title" },
    ],
  },
  {
    label: "admin:nav.catalogue",
    icon: Armchair,
    screens: [
      { to: "/admin/products", label: "products" },
      { to: "/admin/categories", label: "categories" },
      { to: "/admin/collections", label: "collections" },
      { to: "/admin/finishes", label: "admin:finishes.title" },
      { to: "/admin/specifications", label: "admin:specifications.title" },
      { to: "/admin/featured-products", label: "admin:nav.featured" },
      { to: "/admin/import", label: "admin:imports.nav" },
      { to: "/admin/photos", label: "admin:photos.nav" },
      { to: "/admin/documents", label: "admin:documents.title" },
      { to: "/admin/print", label: "admin:print.title" },
    ],
  },
  {
    label: "admin:nav.pricing",
    icon: BadgePercent,
    screens: [
      { to: "/admin/prices", label: "admin:prices.nav" },
      { to: "/admin/rates", label: "admin:rates.title", needs: "rates" },
      { to: "/admin/campaigns", label: "site:nav.campaigns" },
    ],
  },
  {
    label: "admin:nav.site",
    icon: House,
    screens: [
      { to: "/admin/homepage", label: "admin:nav.homepage" },
      { to: "/admin/hero-slider", label: "admin:nav.slider" },
      { to: "/admin/video-banners", label: "admin:nav.videos" },
      { to: "/admin/social", label: "admin:nav.social" },
      { to: "/admin/statistics", label: "admin:statistics.title" },
      { to: "/admin/redirects", label: "admin:redirects.title" },
      { to: "/admin/english", label: "admin:english.title", needs: "english" },
    ],
  },
  {
    label: "admin:nav.pages",
    icon: Newspaper,
    screens: [
      { to: "/admin/blog", label: "site:nav.blog" },
      { to: "/admin/projects", label: "admin:projects.title" },
      { to: "/admin/about", label: "site:nav.about" },
      { to: "/admin/faq", label: "admin:nav.faq" },
      { to: "/admin/contact", label: "site:nav.contact" },
      { to: "/admin/privacy", label: "admin:nav.privacy" },
      { to: "/admin/pages", label: "admin:ownPages.title" },
    ],
  },
  {
    label: "admin:title",
    icon: Settings,
    screens: [
      { to: "/admin/settings", label: "admin:nav.settings" },
      { to: "/admin/users", label: "admin:users.nav" },
      { to: "/admin/mail", label: "admin:mail.nav" },
      { to: "/admin/backups", label: "admin:backups.nav" },
      { to: "/admin/activity", label: "admin:activity.nav" },
    ],
  },
];

const SCREENS: { to: string; label: TextKey }[] = [
  ...MENU.flatMap((entry) => ("screens" in entry ? entry.screens : entry)),
  { to: "/admin/account", label: "admin:users.account.title" },
  { to: "/admin/guide", label: "admin:guide.nav" },
  { to: "/admin/sample", label: "admin:sample.title" },
  { to: "/admin/batches", label: "admin:batches.nav" },
];

/** The name of the screen that a path, or a dialog's path, belongs to. */
export function screenLabel(path: string): TextKey | undefined {
  return SCREENS.find(({ to }) => `${path}/`.startsWith(`${to}/`))?.label;
}
