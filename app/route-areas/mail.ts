import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const mail: Area = {
  panel: [
    route("mail", "routes/admin/mail/overview.tsx", [
      route("recipients", "routes/admin/mail/recipients.tsx"),
      route("test", "routes/admin/mail/test.tsx"),
      route("retry", "routes/admin/mail/retry.ts"),
      route(":id/delete", "routes/admin/mail/delete.tsx"),
    ]),
  ],
};
