import { t } from "~/locales/translate";

/**
 * The columns that a furniture schedule is read back by, in any order and among any others. Each row names its `area`
 * and that area's `multiplier`, or stands under a heading row such as "Standart Oda × 40". `quantity` is for one
 * room. `variant` and `finish` are worded as a line has them, `unit` by `lineUnits.*` and `role` by
 * `sheet:pastedList.roles.*`. A free line has no `code`. Only the first sheet that has these titles is read.
 */
export const SCHEDULE_COLUMNS = [
  "area",
  "multiplier",
  "code",
  "name",
  "variant",
  "finish",
  "dimensions",
  "description",
  "note",
  "role",
  "quantity",
  "unit",
] as const;

export type ScheduleColumn = (typeof SCHEDULE_COLUMNS)[number];

export function scheduleTitle(column: ScheduleColumn): string {
  return t(`sheet:pastedList.columns.${column}`);
}
