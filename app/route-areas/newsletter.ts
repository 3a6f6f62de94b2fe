import type { Area } from "./shape";

export const newsletter: Area = { site: [], entry: [], panel: [] };
