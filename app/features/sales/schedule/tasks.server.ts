import { defineTask } from "~/platform/tasks/task.server";
import type { Schedule } from "./schedule";

/** Answers in base64, so that no copy of a customer's details is left on disk. */
export const scheduleTask = defineTask("schedule.schedule", async (app, schedule: Schedule) => {
  // The server imports this file too, and has no use for the workbook's writer.
  const { renderSchedule } = await import("./render.server");
  return (await renderSchedule(app, schedule)).toString("base64");
});
