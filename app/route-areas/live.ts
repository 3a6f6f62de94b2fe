import type { Area } from "./shape";

export const live: Area = { site: [], entry: [], panel: [] };
