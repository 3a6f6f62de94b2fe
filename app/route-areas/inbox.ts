import type { Area } from "./shape";

export const inbox: Area = { site: [], entry: [], panel: [] };
