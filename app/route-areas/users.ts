import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const users: Area = {
  entry: [
    route("forgot-password", "routes/admin/forgot-password.tsx"),
    route("reset-password", "routes/admin/reset-password.tsx"),
  ],
  panel: [
    route("account", "routes/admin/account.tsx"),
    route("users", "routes/admin/users/list.tsx", [
      route("new", "routes/admin/users/new.tsx"),
      route(":id/edit", "routes/admin/users/edit.tsx"),
      route(":id/delete", "routes/admin/users/delete.tsx"),
      route(":id/status", "routes/admin/users/status.ts"),
    ]),
  ],
};
