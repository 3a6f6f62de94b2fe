import { alertOwner } from "~/features/mail/alerts.server";
import type { Upload } from "~/features/sales/attachments/store.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { brandSetting } from "~/features/settings/settings.server";
import { formatDate, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { phoneKey } from "~/lib/phone.server";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";
import type { Contents } from "./basket";
import { describeLines } from "./message";
import type { RequestDraft } from "./schema.server";

const LISTED_LINES = 20;

const requestExists = defineCondition("requestExists", async (db, id: number) =>
  Boolean(await db.selectFrom("quotes").select("id").where("id", "=", id).executeTakeFirst()),
);

/** The receipt promises an offer, so it must not follow one, or the request's closing. */
const awaitsOffer = defineCondition("awaitsOffer", async (db, id: number) => {
  const quote = await db
    .selectFrom("quotes")
    .select(["status", "number"])
    .where("id", "=", id)
    .executeTakeFirst();
  return quote?.number === null && quote.status !== "closed" && quote.status !== "spam";
});

export async function announceRequest(
  app: App,
  change: Change,
  quote: { id: number; token: string },
  draft: RequestDraft,
  contents: Contents,
  files: Upload[],
): Promise<void> {
  const about = { email: draft.email, phoneKey: phoneKey(draft.phone) };
  const onlyIf = [requestExists(quote.id)];
  await alertOwner(app, change, () => ({ ...alertAbout(quote.id, draft, contents, files), about, onlyIf }));
  if (!draft.email) return;
  const brand = (await brandSetting.read(change.tx)).value.name;
  // Nothing typed is repeated: anybody can type any address, and could send words to it that way.
  await queueMail(app, change, {
    to: draft.email,
    toStranger: true,
    subject: t("mail:basket.receipt.subject", { brand }),
    paragraphs: [
      t("mail:basket.receipt.text", { total: contents.lines.length }),
      t("mail:basket.receipt.private"),
      t("mail:basket.receipt.notYou"),
    ],
    link: { label: t("mail:basket.receipt.open"), path: quotePath(quote.token) },
    about,
    onlyIf: [awaitsOffer(quote.id)],
  });
}

function alertAbout(
  id: number,
  draft: RequestDraft,
  { lines, areas }: Contents,
  files: Upload[],
): Omit<Mail, "to"> {
  const { name, phone, email, company, city, neededBy, note } = draft;
  const unlisted = lines.length - LISTED_LINES;
  const namesOf = (isTaken: boolean): string =>
    files.flatMap((file) => (Boolean(file.fileKey) === isTaken ? file.name : [])).join(", ");
  const details = [
    { label: t("site:inbox.fields.name"), value: name },
    { label: t("site:basket.request.company"), value: company },
    { label: t("site:inbox.fields.phone"), value: phone },
    { label: t("site:inbox.fields.email"), value: email },
    { label: t("site:basket.request.city"), value: city },
    { label: t("site:basket.request.neededBy"), value: neededBy ? formatDate(startOf(neededBy)) : "" },
    { label: t("mail:basket.alert.files"), value: namesOf(true) },
    { label: t("mail:basket.alert.filesLeftOut"), value: namesOf(false) },
  ];
  return {
    subject: t("mail:basket.alert.subject", { name }),
    paragraphs: [
      t("mail:basket.alert.opening", { total: lines.length }),
      ...describeLines(lines.slice(0, LISTED_LINES), areas),
      ...(unlisted > 0 ? [t("mail:basket.alert.more", { total: unlisted })] : []),
      ...linesOf(note),
    ],
    details: details.filter(({ value }) => value !== ""),
    link: { label: t("mail:basket.alert.open"), path: href("/admin/quotes/:id", { id }) },
    replyTo: email || undefined,
  };
}
