import { route, type RouteConfigEntry } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [
  route("campaigns", "routes/site/campaigns.tsx"),
  route("campaigns/:slug", "routes/site/campaign.tsx"),
  route("campaign/:slug", "routes/site/campaign.tsx", { id: "campaign-alias" }),
];
export const admin: RouteConfigEntry[] = [
  route("campaigns", "routes/admin/campaigns/list.tsx", [
    route("new", "routes/admin/campaigns/new.tsx"),
    route(":id/edit", "routes/admin/campaigns/edit.tsx"),
    route(":id/delete", "routes/admin/campaigns/delete.tsx"),
  ]),
  route("campaigns/products", "routes/admin/campaigns/products.ts"),
];
export const resources: RouteConfigEntry[] = [];
