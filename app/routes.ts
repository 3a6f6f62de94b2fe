import { index, layout, route, type RouteConfig } from "@react-router/dev/routes";
import { inbox } from "./route-areas/inbox";
import { newsletter } from "./route-areas/newsletter";
import { live } from "./route-areas/live";
import { mail } from "./route-areas/mail";
import { users } from "./route-areas/users";
import { dashboard } from "./route-areas/dashboard";

const areas = [inbox, newsletter, mail, users, dashboard, live];

export default [
  layout("routes/site/layout.tsx", [
    index("routes/site/home.tsx"),
    route("products", "routes/site/products.tsx"),
    route("product/:slug", "routes/site/product.tsx"),
    route("categories", "routes/site/categories.tsx"),
    route("category/:slug", "routes/site/category.tsx"),
    route("favorites", "routes/site/favorites.tsx"),
    route("campaigns", "routes/site/campaigns.tsx"),
    route("campaigns/:slug", "routes/site/campaign.tsx"),
    route("campaign/:slug", "routes/site/campaign.tsx", { id: "campaign-alias" }),
    route("blog", "routes/site/blog.tsx"),
    route("blog/:slug", "routes/site/post.tsx"),
    route("about", "routes/site/about.tsx"),
    route("faq", "routes/site/faq.tsx"),
    route("privacy", "routes/site/privacy.tsx"),
    route("contact", "routes/site/contact.tsx"),
    ...areas.flatMap((area) => area.site ?? []),
    route("*", "routes/site/not-found.tsx"),
  ]),

  route("admin", "routes/admin/root.tsx", [
    index("routes/admin/login.tsx", { id: "admin-index" }),
    route("login", "routes/admin/login.tsx"),
    route("logout", "routes/admin/logout.ts"),
    route("setup", "routes/admin/setup.tsx"),
    ...areas.flatMap((area) => area.entry ?? []),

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
      route("campaigns", "routes/admin/campaigns/list.tsx", [
        route("new", "routes/admin/campaigns/new.tsx"),
        route(":id/edit", "routes/admin/campaigns/edit.tsx"),
        route(":id/delete", "routes/admin/campaigns/delete.tsx"),
      ]),
      route("campaigns/products", "routes/admin/campaigns/products.ts"),
      route("blog", "routes/admin/blog/list.tsx", [
        route("new", "routes/admin/blog/new.tsx"),
        route("about", "routes/admin/blog/about.tsx"),
        route(":id", "routes/admin/blog/preview.tsx"),
        route(":id/edit", "routes/admin/blog/edit.tsx"),
        route(":id/delete", "routes/admin/blog/delete.tsx"),
      ]),
      route("blog/markdown", "routes/admin/blog/markdown.ts"),
      route("blog/unsaved", "routes/admin/blog/unsaved.tsx"),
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
      route("personal-data", "routes/admin/personal-data/overview.tsx", [
        route("export", "routes/admin/personal-data/export.ts"),
        route("erase", "routes/admin/personal-data/erase.tsx"),
        route("retention", "routes/admin/personal-data/retention.tsx"),
      ]),
      ...areas.flatMap((area) => area.panel ?? []),
      route("uploads/:kind", "routes/admin/uploads.ts"),
      route("events", "routes/admin/events.ts"),
      route("*", "routes/admin/not-found.tsx"),
    ]),
  ]),

  route("search-suggestions", "routes/resources/search-suggestions.ts"),
  route("theme", "routes/resources/theme.ts"),
  route("blog/rss.xml", "routes/resources/blog-feed.ts"),
  route("favicons/:file", "routes/resources/derived-image.ts", { id: "favicon" }),
  route("events", "routes/resources/events.ts"),
  route("previews/:file", "routes/resources/derived-image.ts"),
  route("sitemap.xml", "routes/resources/sitemap.ts"),
  route("robots.txt", "routes/resources/robots.ts"),
  route("healthz", "routes/resources/healthz.ts"),
] satisfies RouteConfig;
