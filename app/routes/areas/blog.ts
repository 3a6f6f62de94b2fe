import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [
  route("blog", "routes/site/blog.tsx"),
  route("blog/:slug", "routes/site/post.tsx"),
];

export const admin: RouteConfigEntry[] = [
  route("blog", "routes/admin/blog/list.tsx", [
    route("new", "routes/admin/blog/new.tsx"),
    route("about", "routes/admin/blog/about.tsx"),
    route(":id", "routes/admin/blog/preview.tsx"),
    route(":id/edit", "routes/admin/blog/edit.tsx"),
    route(":id/delete", "routes/admin/blog/delete.tsx"),
  ]),
  route("blog/markdown", "routes/admin/blog/markdown.ts"),
  route("blog/unsaved", "routes/admin/blog/unsaved.tsx"),
];

export const resources: RouteConfigEntry[] = [route("blog/rss.xml", "routes/resources/blog-feed.ts")];
