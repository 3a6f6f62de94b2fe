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

/** Null when the server has accepted the message. */
export async function sendOverSmtp(
  { server }: MailConfig,
  message: SendMailOptions,
): Promise<Failure | null> {
  const { createTransport } = await import("nodemailer");
  try {
    await createTransport({ ...server, ...TIMEOUTS }).sendMail(message);
    return null;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return { cause: causeOf(error), detail: error.message.slice(0, DETAIL_LENGTH) };
  }
}

function causeOf({ code, command, message, response, responseCode, permanent }: NodemailerError): MailCause {
  if (code === "EAUTH" || responseCode === 530) return "login";
  if (code === "ETIMEDOUT") return "timeout";
  if (code === "ETLS" || (code === "ESOCKET" && /certificate|ssl|tls/i.test(message))) return "encryption";
  if ((code !== "EENVELOPE" && code !== "EMESSAGE") || responseCode === 421) return "unreachable";
  if (responseCode && !permanent) return "deferred";
  if (command === "MAIL FROM") return "sender";
  // 5.7.x is the server's policy, such as a refusal to relay, and says nothing against the address.
  return code === "EMESSAGE" || command === "DATA" || /\b5\.7\.\d/.test(response ?? "")
    ? "refused"
    : "recipient";
}
