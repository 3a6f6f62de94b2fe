import { route } from "@react-router/dev/routes";
import type { Area } from "./shape";

export const newsletter: Area = {
  site: [
    route("newsletter", "routes/site/newsletter.tsx"),
    route("newsletter/confirm/:token", "routes/site/newsletter-confirm.tsx"),
    route("unsubscribe/:token", "routes/site/unsubscribe.tsx"),
  ],
  panel: [
    route("newsletter", "routes/admin/newsletter/list.tsx", [
      route(":id", "routes/admin/newsletter/history.tsx"),
      route(":id/cancel", "routes/admin/newsletter/cancel.tsx"),
      route(":id/reactivate", "routes/admin/newsletter/reactivate.tsx"),
      route(":id/delete", "routes/admin/newsletter/delete.tsx"),
    ]),
    route("newsletter/export", "routes/admin/newsletter/export.ts"),
    route("newsletter/iys", "routes/admin/newsletter/iys.ts"),
  ],
};
