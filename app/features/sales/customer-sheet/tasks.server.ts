import { readFile, writeFile } from "node:fs/promises";
import { adoptEnquiries } from "~/features/sales/customers/linking.server";
import { writeCustomers } from "~/features/sales/customers/writes.server";
import type { Actor } from "~/platform/changes.server";
import { defineTask } from "~/platform/tasks/task.server";
import { customerWorkbook } from "./export.server";
import { planCustomers } from "./plan.server";
import { readCustomerSheet } from "./read.server";
import { reportOf, type SheetReport } from "./report.server";

export const exportTask = defineTask("customer-sheet.export", async (app, file: string) => {
  await writeFile(file, await customerWorkbook(app.db.read));
});

export const previewTask = defineTask("customer-sheet.preview", async (app, file: string) => {
  const sheet = await readCustomerSheet(await readFile(file));
  return reportOf(sheet, await planCustomers(app.db.read, sheet.rows));
});

/** Writes only if the outcome is the one that was previewed. Either way it answers with the present one. */
export const importTask = defineTask(
  "customer-sheet.import",
  async (app, { file, actor, fingerprint }: { file: string; actor: Actor; fingerprint: string }) => {
    const sheet = await readCustomerSheet(await readFile(file));
    const reports: SheetReport[] = [];
    await app.changes.commit(actor, async (change) => {
      const plan = await planCustomers(change.tx, sheet.rows);
      reports.push(reportOf(sheet, plan));
      const written = [...plan.created, ...plan.updated.map(({ after }) => after)];
      if (reports[0]?.fingerprint !== fingerprint || written.length === 0) return null;
      await writeCustomers(change, written);
      await adoptEnquiries(change.tx, [
        ...plan.created.flatMap(({ contacts }) => contacts),
        ...plan.updated.flatMap(({ before, after }) =>
          after.contacts.filter((each) => !before.contacts.includes(each)),
        ),
      ]);
      return { action: "customers.imported", label: String(written.length) };
    });
    return reports[0];
  },
);
