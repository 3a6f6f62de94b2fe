import { scheduleTitle, type ScheduleColumn } from "~/features/sales/pasted-list/schedule-columns";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Schedule, ScheduleLine } from "./schedule";

type TextKey = Exclude<ScheduleColumn, "multiplier" | "quantity">;
type FigureKey = "photo" | "included" | "totalQuantity" | "price" | "vat" | "amount" | "total";
type StepKey = `step${number}`;
export type ColumnKey = ScheduleColumn | FigureKey | StepKey;

export interface Column {
  key: ColumnKey;
  title: string;
  /** In characters. */
  width: number;
  align: "left" | "center" | "right";
}

/** A column widens beyond its usual width rather than wrap a text into more lines than this. */
const MAX_WRAPS = 8;

export function textsOf(line: ScheduleLine): Record<TextKey, string> {
  const { area, code, name, variant, finish, dimensions, description, note, role, unit } = line;
  return {
    area,
    code,
    name,
    variant,
    finish,
    dimensions,
    description,
    note,
    role: role === "required" ? "" : t(`sheet:pastedList.roles.${role}`),
    unit: t(`lineUnits.${unit}`),
  };
}

export function stepKeys(count: number): StepKey[] {
  return Array.from({ length: count }, (_, index): StepKey => `step${index}`);
}

/** The columns that these lines use, and those by which an upload is known for a schedule of ours. */
export function columnsOf({ lines, discount }: Schedule, totalKurus: number): Column[] {
  const texts = lines.map(textsOf);
  const has = (key: TextKey): boolean => texts.some((each) => each[key] !== "");
  const text = (key: TextKey, usualWidth: number): Column => {
    const title = scheduleTitle(key);
    const longest = Math.max(0, ...texts.map((each) => each[key].length));
    const width = Math.max(title.length, Math.min(longest, usualWidth), Math.ceil(longest / MAX_WRAPS)) + 2;
    return { key, title, width, align: "left" };
  };
  const count = (key: "multiplier" | "quantity"): Column => ({
    key,
    title: scheduleTitle(key),
    width: 8,
    align: "center",
  });
  const figure = (key: FigureKey, width: number, align: Column["align"] = "center"): Column => ({
    key,
    title: t(`paper:schedule.columns.${key}`),
    width,
    align,
  });

  const dearest = Math.max(totalKurus, ...lines.map((line) => (line.unitKurus ?? 0) * line.quantity));
  // With room for larger quantities than these, because a number that does not fit shows as ###.
  const moneyWidth = Math.max(13, formatNumber(Math.round(dearest / 100)).length + 7);
  const stepCount = Math.max(
    discount.kind === "percent" ? discount.steps.length : 0,
    ...lines.map((line) => line.discountSteps.length),
  );
  const steps = stepKeys(stepCount).map((key, index): Column => {
    const title = t(`paper:schedule.columns.${stepCount > 1 ? "nthStep" : "step"}`, { nth: index + 1 });
    return { key, title, width: 9, align: "center" };
  });
  const prices = [
    figure("price", moneyWidth - 1, "right"),
    ...steps,
    figure("vat", 7),
    figure("amount", moneyWidth, "right"),
    ...(has("area") || has("role") ? [figure("total", moneyWidth, "right")] : []),
  ];
  return [
    ...(has("area") ? [text("area", 13), count("multiplier")] : []),
    ...(lines.some((line) => line.picture) ? [figure("photo", 12)] : []),
    text("code", 14),
    text("name", 22),
    text("variant", 16),
    text("finish", 16),
    ...(has("dimensions") ? [text("dimensions", 22)] : []),
    ...(has("description") ? [text("description", 22)] : []),
    ...(has("note") ? [text("note", 16)] : []),
    ...(has("role") ? [text("role", 10), figure("included", 9)] : []),
    count("quantity"),
    text("unit", 8),
    ...(has("area") ? [figure("totalQuantity", 9)] : []),
    ...(lines.some((line) => line.unitKurus !== null) ? prices : []),
  ];
}
