import type { RouteConfigEntry } from "@react-router/dev/routes";

export type Area = Partial<Record<"site" | "entry" | "panel", RouteConfigEntry[]>>;
