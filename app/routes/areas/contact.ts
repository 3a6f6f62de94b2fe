import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [route("contact", "routes/site/contact.tsx")];

export const admin: RouteConfigEntry[] = [
  route("contact", "routes/admin/contact.tsx"),
  route("social", "routes/admin/social/overview.tsx", [
    route("links", "routes/admin/social/links.tsx"),
    route("instagram", "routes/admin/social/instagram.tsx"),
    route("chat", "routes/admin/social/chat.tsx"),
    route("posts/new", "routes/admin/social/new-post.tsx"),
    route("posts/:id/edit", "routes/admin/social/edit-post.tsx"),
    route("posts/:id/delete", "routes/admin/social/delete-post.tsx"),
    route("posts/:id/move", "routes/admin/social/move-post.ts"),
  ]),
  route("settings", "routes/admin/settings/overview.tsx", [
    route("brand", "routes/admin/settings/brand.tsx"),
    route("logo", "routes/admin/settings/logo.tsx"),
    route("favicon", "routes/admin/settings/favicon.tsx"),
    route("legal", "routes/admin/settings/legal.tsx"),
    route("catalogue", "routes/admin/settings/catalogue.tsx"),
  ]),
];

export const resources: RouteConfigEntry[] = [route("favicons/:file", "routes/resources/favicon.ts")];
