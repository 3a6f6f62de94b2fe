import { sampleMessages } from "@database/sample/inbox";
import { privacySetting } from "~/features/content/pages/privacy/settings.server";
import { HOUR } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import { writeMessage } from "./writes.server";

async function writeSampleMessages(change: Change): Promise<void> {
  const { value: privacy } = await privacySetting.read(change.tx);
  for (const { hoursAgo, status, ...draft } of sampleMessages) {
    const consentText = draft.kind === "contact" ? privacy.consentText : t("site:inbox.notice");
    const id = await writeMessage(
      { ...change, at: change.at - hoursAgo * HOUR },
      { ...draft, consentText },
      { ipAddress: null, userAgent: null, isSuspect: false },
    );
    await change.tx.updateTable("messages").set({ status }).where("id", "=", id).execute();
  }
}

export const inboxSample: SamplePart = {
  prepare: () => Promise.resolve(writeSampleMessages),
  remove: async ({ tx }) => {
    await tx.deleteFrom("messages").where("isSample", "=", 1).execute();
  },
};
