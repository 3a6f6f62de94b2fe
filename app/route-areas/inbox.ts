import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const inbox: Area = {
  panel: [
    route("messages", "routes/admin/messages/list.tsx", [
      route(":id", "routes/admin/messages/details.tsx"),
      route(":id/delete", "routes/admin/messages/delete.tsx"),
    ]),
  ],
};
