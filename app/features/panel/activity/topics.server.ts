import { batchPath } from "~/features/import/undo/batch";
import { mayRead } from "~/features/users/access";
import type { User } from "~/features/users/user";
import { href, type RoutePath, type StaticPath } from "~/lib/href";
import { activity as texts } from "~/locales/tr/admin/panel/activity";
import type { ActivityAction, ActivityTopic } from "~/platform/changes.server";
import { areasFor, type Area } from "./filter";

export interface Topic {
  area: Area;
  /** The topic's screen. Entries link to it unless their record has its own page. */
  screen?: StaticPath;
  /** For entries whose `subjectId` is a record with its own page. `edits` means that the page is an edit form. */
  subject?: {
    table:
      | "products"
      | "collections"
      | "batches"
      | "categories"
      | "finishes"
      | "specifications"
      | "campaigns"
      | "posts"
      | "projects"
      | "ownPages"
      | "heroSlides"
      | "videoBanners"
      | "messages"
      | "quotes"
      | "customers"
      | "users";
    path: (id: number) => string;
    edits?: true;
  };
}

/** The lists that have this child route. */
type ListWith<Child extends string, List = StaticPath> = List extends StaticPath
  ? `${List}/${Child}` extends RoutePath
    ? List
    : never
  : never;
type Subject = NonNullable<Topic["subject"]>;

function shownAt(area: Area, screen: ListWith<":id">, table: Subject["table"]): Topic {
  return { area, screen, subject: { table, path: (id) => href(`${screen}/:id`, { id }) } };
}

function editedAt(area: Area, screen: ListWith<":id/edit">, table: Subject["table"]): Topic {
  return { area, screen, subject: { table, path: (id) => href(`${screen}/:id/edit`, { id }), edits: true } };
}

const ABOUT: Topic = { area: "pages", screen: "/admin/about" };
const HOMEPAGE: Topic = { area: "pages", screen: "/admin/homepage" };
const SOCIAL: Topic = { area: "pages", screen: "/admin/social" };
const SETTINGS: Topic = { area: "settings", screen: "/admin/settings" };
const PERSONAL_DATA: Topic = { area: "personalData", screen: "/admin/personal-data" };

const TOPICS: Record<ActivityTopic, Topic> = {
  products: shownAt("catalogue", "/admin/products", "products"),
  collections: shownAt("catalogue", "/admin/collections", "collections"),
  featured: { area: "catalogue", screen: "/admin/featured-products" },
  categories: editedAt("catalogue", "/admin/categories", "categories"),
  documents: { area: "catalogue", screen: "/admin/documents" },
  photos: { area: "catalogue", screen: "/admin/photos" },
  finishes: editedAt("catalogue", "/admin/finishes", "finishes"),
  specifications: editedAt("catalogue", "/admin/specifications", "specifications"),
  rates: { area: "catalogue", screen: "/admin/rates" },
  bankWatch: { area: "settings", screen: "/admin/rates" },
  campaigns: editedAt("campaigns", "/admin/campaigns", "campaigns"),
  posts: shownAt("blog", "/admin/blog", "posts"),
  blog: { area: "blog", screen: "/admin/blog" },
  projects: editedAt("pages", "/admin/projects", "projects"),
  ownPages: editedAt("pages", "/admin/pages", "ownPages"),
  appearance: SETTINGS,
  verification: SETTINGS,
  redirects: { area: "pages", screen: "/admin/redirects" },
  synonyms: { area: "catalogue", screen: "/admin/statistics" },
  download: { area: "catalogue", screen: "/admin/print" },
  homepage: HOMEPAGE,
  sections: HOMEPAGE,
  slides: editedAt("pages", "/admin/hero-slider", "heroSlides"),
  videos: editedAt("pages", "/admin/video-banners", "videoBanners"),
  about: ABOUT,
  aboutStory: ABOUT,
  faq: { area: "pages", screen: "/admin/faq" },
  privacy: { area: "pages", screen: "/admin/privacy" },
  contact: { area: "pages", screen: "/admin/contact" },
  social: SOCIAL,
  chat: SOCIAL,
  instagram: SOCIAL,
  brand: SETTINGS,
  logo: SETTINGS,
  favicon: SETTINGS,
  legal: SETTINGS,
  accounts: SETTINGS,
  english: { area: "pages", screen: "/admin/english" },
  catalogue: SETTINGS,
  quoteTerms: SETTINGS,
  site: { area: "pages" },
  messages: shownAt("messages", "/admin/messages", "messages"),
  quotes: shownAt("quotes", "/admin/quotes", "quotes"),
  orders: shownAt("quotes", "/admin/quotes", "quotes"),
  customers: shownAt("customers", "/admin/customers", "customers"),
  subscribers: { area: "newsletter", screen: "/admin/newsletter" },
  reviews: { area: "reviews", screen: "/admin/reviews" },
  users: editedAt("users", "/admin/users", "users"),
  mail: { area: "mail", screen: "/admin/mail" },
  personalData: PERSONAL_DATA,
  retention: PERSONAL_DATA,
  backups: { area: "backups", screen: "/admin/backups" },
  offsite: { area: "backups", screen: "/admin/backups" },
};

const BATCH: Topic = { ...TOPICS.products, subject: { table: "batches", path: batchPath } };

/** Actions whose `subjectId` refers to another table than their topic's. */
const EXCEPTIONS: Partial<Record<string, Topic>> = {
  "products.imported": BATCH,
  "products.importUndone": BATCH,
  "products.repriced": BATCH,
  "products.repriceUndone": BATCH,
} satisfies Partial<Record<ActivityAction, Topic>>;

const TOPIC_OF_ACTION = new Map(
  Object.entries(texts.actions).flatMap(([name, verbs]) =>
    Object.keys(verbs).map((verb) => [
      `${name}.${verb}`,
      EXCEPTIONS[`${name}.${verb}`] ?? TOPICS[name as ActivityTopic],
    ]),
  ),
);

/** False for a row that another version of Vitrin wrote. */
export function isKnownAction(action: string): action is ActivityAction {
  return TOPIC_OF_ACTION.has(action);
}

export function topicOf(action: string): Topic | undefined {
  return TOPIC_OF_ACTION.get(action);
}

/** False for the changes that are made on a screen which is closed to this user. */
export function mayHearOf(user: User, topic: string): boolean {
  const topics: Partial<Record<string, Topic>> = TOPICS;
  const { area, screen = "" } = topics[topic] ?? {};
  return mayRead(user, screen) && (!area || areasFor(user).includes(area));
}

export function actionsIn(areas: readonly Area[]): string[] {
  return [...TOPIC_OF_ACTION].filter(([, { area }]) => areas.includes(area)).map(([action]) => action);
}
