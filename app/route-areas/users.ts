import type { Area } from "./shape";

export const users: Area = { site: [], entry: [], panel: [] };
