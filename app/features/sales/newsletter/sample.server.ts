import { DAY, HOUR } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import { activate, withdraw } from "./writes.server";

const WORDING = "Örnek kayıt; gerçek bir onay değildir.";

const SUBSCRIBERS = [
  { email: "otel.satinalma@example.com", name: "Örnek Otel Satın Alma", joined: 26 * DAY + 2 * HOUR },
  {
    email: "restoran@example.com",
    name: "Örnek Restoran İşletmecisi",
    joined: 19 * DAY,
    left: 4 * DAY + HOUR,
  },
  { email: "mimarlik@example.com", name: "Örnek İç Mimarlık Ofisi", joined: 11 * DAY + 5 * HOUR },
  { email: "kafe@example.com", name: "", joined: 2 * DAY + 3 * HOUR },
];

async function write(change: Change): Promise<void> {
  const ago = (ms: number): Change => ({ ...change, at: change.at - ms });
  for (const { email, name, joined, left } of SUBSCRIBERS) {
    await activate(ago(joined), { email, name }, { source: "website", wording: WORDING });
    if (left)
      await withdraw(ago(left), email, { source: "link", wording: t("site:newsletter.unsubscribe.button") });
  }
}

export const newsletterSample: SamplePart = {
  prepare: () => Promise.resolve(write),
  async remove({ tx }) {
    await tx.deleteFrom("subscribers").where("isSample", "=", 1).execute();
    await tx.deleteFrom("consents").where("isSample", "=", 1).execute();
  },
};
