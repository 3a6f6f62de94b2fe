import { sampleCustomers } from "@database/sample/customers";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import { gatherQuotes } from "./gathering.server";
import { adoptEnquiries } from "./linking.server";
import { readCustomers } from "./queries.server";
import { writeCustomers } from "./writes.server";

async function write(change: Change): Promise<void> {
  await gatherQuotes(change);
  const rows = await change.tx.selectFrom("customers").select("id").execute();
  const customers = await readCustomers(
    change.tx,
    rows.map(({ id }) => id),
  );
  await writeCustomers(
    change,
    customers.flatMap((customer) => {
      const sample = sampleCustomers.find(({ name }) => name === customer.name);
      return sample
        ? { ...customer, ...sample, isAutomatic: false, contacts: [...customer.contacts, ...sample.contacts] }
        : [];
    }),
  );
  await adoptEnquiries(
    change.tx,
    sampleCustomers.flatMap(({ contacts }) => contacts),
  );
}

/** Must be loaded after the sample quotes. */
export const customersSample: SamplePart = {
  prepare: () => Promise.resolve(write),
  async remove({ tx }) {
    await tx.deleteFrom("customers").where("isSample", "=", 1).execute();
  },
};
