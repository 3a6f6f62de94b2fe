import { z } from "zod";
import { defineSetting } from "~/platform/settings.server";
import { REST_DUES } from "./payment-plan";

/** What a new quote starts with. */
export const quoteTermsSetting = defineSetting(
  "quoteTerms",
  z.object({
    validDays: z.number().default(15),
    leadTime: z.string().default(""),
    paymentTerms: z.string().default(""),
    paymentPlan: z
      .object({ depositPercent: z.number(), rest: z.enum(REST_DUES), days: z.number() })
      .nullable()
      .default(null),
    remarks: z.string().default(""),
  }),
  { names: ["leadTime", "paymentTerms", "remarks"] },
);
