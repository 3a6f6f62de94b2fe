import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [
  route("about", "routes/site/about.tsx"),
  route("faq", "routes/site/faq.tsx"),
  route("privacy", "routes/site/privacy.tsx"),
];

export const admin: RouteConfigEntry[] = [
  route("about", "routes/admin/about/list.tsx", [
    route("texts", "routes/admin/about/texts.tsx"),
    route("story", "routes/admin/about/story.tsx"),
    route(":kind/new", "routes/admin/about/new.tsx"),
    route(":kind/:id/edit", "routes/admin/about/edit.tsx"),
    route(":kind/:id/delete", "routes/admin/about/delete.tsx"),
    route("order", "routes/admin/about/order.ts"),
  ]),
  route("faq", "routes/admin/faq/list.tsx", [
    route("new", "routes/admin/faq/new.tsx"),
    route(":id/edit", "routes/admin/faq/edit.tsx"),
    route(":id/delete", "routes/admin/faq/delete.tsx"),
    route("order", "routes/admin/faq/order.ts"),
    route("categories/new", "routes/admin/faq/categories/new.tsx"),
    route("categories/:id/edit", "routes/admin/faq/categories/edit.tsx"),
    route("categories/:id/delete", "routes/admin/faq/categories/delete.tsx"),
    route("categories/order", "routes/admin/faq/categories/order.ts"),
  ]),
  route("privacy", "routes/admin/privacy.tsx"),
];

export const resources: RouteConfigEntry[] = [];
