import type { Area } from "./shape";

export const mail: Area = { site: [], entry: [], panel: [] };
