import { checkSite } from "~/platform/backup/check.server";
import { defineTask } from "~/platform/tasks/task.server";

/** Checking a database reads all of it at once, which would stall pages. */
export const checkCopyTask = defineTask("offsite.check", (app, folder: string) =>
  Promise.resolve(
    checkSite({ ...app.config, dataDir: folder })
      .filter(({ level }) => level === "problem")
      .map(({ text }) => text),
  ),
);
