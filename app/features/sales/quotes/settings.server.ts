import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";

/** What a new quote starts with. */
export const quoteTermsSetting = defineSetting(
  "quoteTerms",
  z.object({
    validDays: z.number().default(15),
    leadTime: z.string().default(""),
    paymentTerms: z.string().default(""),
    remarks: z.string().default(""),
  }),
);
