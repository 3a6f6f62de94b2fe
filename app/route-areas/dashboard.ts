import type { Area } from "./shape";

export const dashboard: Area = { site: [], entry: [], panel: [] };
