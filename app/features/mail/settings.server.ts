import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";

export const mailSetting = defineSetting(
  "mail",
  z.object({
    /** Empty means every active Yönetici. */
    alertRecipients: z.array(z.string()).default([]),
  }),
);
