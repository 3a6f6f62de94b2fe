import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const dashboard: Area = {
  panel: [route("dashboard", "routes/admin/dashboard.tsx"), route("activity", "routes/admin/activity.tsx")],
};
