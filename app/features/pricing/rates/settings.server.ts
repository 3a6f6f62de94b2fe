import { z } from "zod";
import { FOREIGN_CURRENCIES } from "~/lib/currency";
import { defineSetting } from "~/platform/settings.server";

const bankWatch = z.object({
  isOn: z.boolean().default(false),
  driftPercent: z.number().default(2),
  isApplied: z.boolean().default(false),
});

const bankState = z.object({
  /** The newest that could be read. */
  bulletin: z
    .object({ day: z.string(), values: z.record(z.enum(FOREIGN_CURRENCIES), z.number()) })
    .nullable()
    .default(null),
  triedAt: z.number().default(0),
  hasFailed: z.boolean().default(false),
  /** A bulletin is acted on once, so that an undo or a rate set by hand stands until the next. */
  appliedDay: z.string().default(""),
  /** Those that the owner has been mailed about, until their drift ends. */
  alerted: z.array(z.enum(FOREIGN_CURRENCIES)).default([]),
});

export type BankWatch = z.output<typeof bankWatch>;
type BankState = z.output<typeof bankState>;
export type Bulletin = NonNullable<BankState["bulletin"]>;

export const bankWatchSetting = defineSetting("bankWatch", bankWatch);
/** Written without an activity, so it must be read with `read`. */
export const bankStateSetting = defineSetting("bankState", bankState);
