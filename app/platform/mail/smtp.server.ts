import { isIP } from "node:net";
import { domainToASCII } from "node:url";
import type { NodemailerError, SendMailOptions } from "nodemailer";
import type { MailCause } from "@database/tables/mail";
import type { MailConfig } from "./config.server";

export interface Failure {
  cause: MailCause;
  /** What the server or the network said, for whoever runs the mail server. */
  detail: string | null;
}

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 15_000,
  greetingTimeout: 15_000,
  socketTimeout: 45_000,
  // A hung server never closes its side, and the open socket would keep the process from ending.
  socketCloseTimeout: 0,
};
const DETAIL_LENGTH = 300;

// Sender and account errors that servers report at RCPT or after DATA, where they look like recipient or content
// errors.
const SENDER_REFUSED =
  /\b5\.(1\.[78]|2\.252|7\.60)\b|SendAsDenied|sender (address|verif|domain)|sender (is )?(not|rejected|refused)/i;
const ACCOUNT_REFUSED =
  /\b5\.(4\.5|1\.90|7\.(232|233|705|708|750))\b|SubmissionQuota|sending (limit|quota)|relay(ing)? (access )?(denied|not (permitted|allowed))|unable to relay|authentication (is )?required/i;

/** Null when the server has accepted the message. */
export async function sendOverSmtp(
  { server, from }: MailConfig,
  origin: string | null,
  message: SendMailOptions,
): Promise<Failure | null> {
  const { createTransport } = await import("nodemailer");
  try {
    await createTransport({ ...server, ...TIMEOUTS, name: greetingName(origin, from.address) }).sendMail(
      message,
    );
    return null;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { cause: causeOf(error), detail: error.message.slice(0, DETAIL_LENGTH) };
  }
}

/** The EHLO name. Servers distrust one that is not a domain, and a container's host name never is. */
function greetingName(origin: string | null, sender: string): string {
  const host = origin ? new URL(origin).hostname : "";
  return host.includes(".") && !isIP(host) ? host : domainToASCII(sender.replace(/.*@/, ""));
}

function causeOf({ code, command, message, response, responseCode, permanent }: NodemailerError): MailCause {
  if (code === "EAUTH" || responseCode === 530) return "login";
  if (code === "ETIMEDOUT") return "timeout";
  if (code === "ETLS" || (code === "ESOCKET" && /certificate|ssl|tls/i.test(message))) return "encryption";
  if ((code !== "EENVELOPE" && code !== "EMESSAGE") || responseCode === 421) return "unreachable";
  if (responseCode && !permanent) return "deferred";
  if (ACCOUNT_REFUSED.test(response ?? "")) return "account";
  if (command === "MAIL FROM" || SENDER_REFUSED.test(response ?? "")) return "sender";
  // 5.7.x is a policy rejection, and does not mean that the address is wrong.
  return code === "EMESSAGE" || command === "DATA" || /\b5\.7\.\d/.test(response ?? "")
    ? "refused"
    : "recipient";
}
