import { index, layout, route, type RouteConfig } from "@react-router/dev/routes";
import * as blog from "./routes/areas/blog";
import * as campaigns from "./routes/areas/campaigns";
import * as contact from "./routes/areas/contact";
import * as pages from "./routes/areas/pages";

export default [
  layout("routes/site/layout.tsx", [
    index("routes/site/home.tsx"),
    route("products", "routes/site/products.tsx"),
    route("product/:slug", "routes/site/product.tsx"),
    route("categories", "routes/site/categories.tsx"),
    route("category/:slug", "routes/site/category.tsx"),
    route("favorites", "routes/site/favorites.tsx"),
    ...campaigns.site,
    ...blog.site,
    ...pages.site,
    ...contact.site,
    route("*", "routes/site/not-found.tsx"),
  ]),

  route("admin", "routes/admin/root.tsx", [
    index("routes/admin/login.tsx", { id: "admin-index" }),
    route("login", "routes/admin/login.tsx"),
    route("logout", "routes/admin/logout.ts"),
    route("setup", "routes/admin/setup.tsx"),

    // Everything in here is behind the guard.
    layout("routes/admin/layout.tsx", [
      route("products", "routes/admin/products/list.tsx", [
        route("new", "routes/admin/products/new.tsx"),
        route(":id", "routes/admin/products/details.tsx"),
        route(":id/edit", "routes/admin/products/edit.tsx"),
        route(":id/delete", "routes/admin/products/delete.tsx"),
        route(":id/duplicate", "routes/admin/products/duplicate.ts"),
        route(":id/featured", "routes/admin/products/featured.ts"),
      ]),
      route("featured-products", "routes/admin/featured/list.tsx", [
        route("manage", "routes/admin/featured/manage.tsx"),
      ]),
      route("categories", "routes/admin/categories/list.tsx", [
        route("new", "routes/admin/categories/new.tsx"),
        route(":id/edit", "routes/admin/categories/edit.tsx"),
        route(":id/delete", "routes/admin/categories/delete.tsx"),
        route(":id/status", "routes/admin/categories/status.ts"),
      ]),
      route("finishes", "routes/admin/finishes/list.tsx", [
        route("new", "routes/admin/finishes/new.tsx"),
        route(":id/edit", "routes/admin/finishes/edit.tsx"),
        route(":id/delete", "routes/admin/finishes/delete.tsx"),
      ]),
      route("homepage", "routes/admin/homepage/overview.tsx", [
        route("edit", "routes/admin/homepage/edit.tsx"),
      ]),
      route("hero-slider", "routes/admin/slides/list.tsx", [
        route("new", "routes/admin/slides/new.tsx"),
        route(":id/edit", "routes/admin/slides/edit.tsx"),
        route(":id/delete", "routes/admin/slides/delete.tsx"),
        route(":id/move", "routes/admin/slides/move.ts"),
      ]),
      route("video-banners", "routes/admin/video-banners/list.tsx", [
        route("new", "routes/admin/video-banners/new.tsx"),
        route(":id/edit", "routes/admin/video-banners/edit.tsx"),
        route(":id/delete", "routes/admin/video-banners/delete.tsx"),
        route(":id/status", "routes/admin/video-banners/status.ts"),
      ]),
      route("sample", "routes/admin/sample.tsx"),
      ...campaigns.admin,
      ...blog.admin,
      ...pages.admin,
      ...contact.admin,
      route("uploads/:kind", "routes/admin/uploads.ts"),
      route("events", "routes/admin/events.ts"),
      route("*", "routes/admin/not-found.tsx"),
    ]),
  ]),

  route("search-suggestions", "routes/resources/search-suggestions.ts"),
  route("theme", "routes/resources/theme.ts"),
  ...campaigns.resources,
  ...blog.resources,
  ...pages.resources,
  ...contact.resources,
  route("events", "routes/resources/events.ts"),
  route("previews/:file", "routes/resources/preview.ts"),
  route("sitemap.xml", "routes/resources/sitemap.ts"),
  route("robots.txt", "routes/resources/robots.ts"),
  route("healthz", "routes/resources/healthz.ts"),
] satisfies RouteConfig;
