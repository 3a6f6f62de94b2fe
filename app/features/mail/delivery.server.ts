import { encodeWord } from "nodemailer/lib/mime-funcs";
import { getPalette } from "~/features/settings/queries.server";
import { brandSetting, contactSetting } from "~/features/settings/settings.server";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import { shownPhone } from "~/lib/phone.server";
import { cleanLine } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";
import { makeAttachment, type MailFile } from "~/platform/mail/attachments.server";
import { isOneAddress, type MailConfig } from "~/platform/mail/config.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { sendOverSmtp, type Failure } from "~/platform/mail/smtp.server";
import { letterHtml, letterText, type Letter } from "./letter.server";

interface Attempt {
  /** Becomes the Message-ID; random without it. */
  key?: string;
  signal?: AbortSignal;
}

/** Makes one attempt to send a mail. Returns null when the server has accepted it. */
export function deliver(app: App, config: MailConfig, mail: Mail, attempt: Attempt): Promise<Failure | null> {
  return inLanguage(mail.language ?? DEFAULT_LANGUAGE, () => send(app, config, mail, attempt));
}

async function send(
  app: App,
  config: MailConfig,
  mail: Mail,
  { key, signal }: Attempt,
): Promise<Failure | null> {
  if (!isOneAddress(mail.to)) return { cause: "recipient", detail: null };
  const origin = await mailOrigin(app);
  if (!origin && (mail.link || mail.unsubscribePath)) return { cause: "noOrigin", detail: null };
  const attachments = await buildAttachments(app, mail);
  if (!Array.isArray(attachments)) return attachments;

  const brand = await brandSetting.get(app);
  const { address, phone, email } = await contactSetting.get(app);
  const letter: Letter = {
    brand,
    palette: await getPalette(app),
    subject: cleanLine(mail.subject),
    paragraphs: mail.paragraphs,
    details: mail.details ?? [],
    link: mail.link && { label: mail.link.label, url: origin + mail.link.path },
    unsubscribeUrl: mail.unsubscribePath && origin + mail.unsubscribePath,
    footer: [cleanLine(address), [shownPhone(phone), email].filter(Boolean).join(" · ")].filter(Boolean),
  };
  const { from } = config;
  return sendOverSmtp(config, origin, {
    from: { name: from.name || brand.name, address: from.address },
    to: mail.to,
    replyTo: mail.replyTo && isOneAddress(mail.replyTo) ? mail.replyTo : undefined,
    // Text that looks like an encoded word would otherwise be decoded by the reader's program.
    subject: letter.subject.includes("=?") ? encodeWord(letter.subject, "B", 52) : letter.subject,
    messageId: key && `<${key}@${from.address.replace(/.*@/, "")}>`,
    headers: { "Auto-Submitted": "auto-generated", ...unsubscribeHeaders(letter) },
    text: letterText(letter),
    html: letterHtml(letter),
    attachments,
    signal,
  });
}

/** Never throws, so that a broken attachment does not block other mail. */
async function buildAttachments(app: App, { attachment }: Mail): Promise<MailFile[] | Failure> {
  if (!attachment) return [];
  try {
    const file = await makeAttachment(app, attachment);
    return file ? [file] : { cause: "attachmentGone", detail: null };
  } catch (error) {
    logError(error);
    return { cause: "attachment", detail: null };
  }
}

function unsubscribeHeaders({
  unsubscribeUrl,
}: Letter): Record<string, string | { prepared: true; value: string }> {
  if (!unsubscribeUrl) return {};
  return {
    // Not folded, because some providers ignore a URL that starts on the next line.
    "List-Unsubscribe": { prepared: true, value: `<${new URL(unsubscribeUrl).href}>` },
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
}
