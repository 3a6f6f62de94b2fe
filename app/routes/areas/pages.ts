import type { RouteConfigEntry } from "@react-router/dev/routes";

export const site: RouteConfigEntry[] = [];
export const admin: RouteConfigEntry[] = [];
export const resources: RouteConfigEntry[] = [];
