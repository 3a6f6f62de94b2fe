import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";

export const mailSetting = defineSetting(
  "mail",
  z.object({
    /** Empty means every active admin. */
    alertRecipients: z.array(z.string()).default([]),
  }),
);
