import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const live: Area = {
  panel: [
    route("notifications", "routes/admin/notifications.ts"),
    route("presence", "routes/admin/presence.ts"),
  ],
};
