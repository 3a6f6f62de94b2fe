import addressparser from "nodemailer/lib/addressparser";
import { z } from "zod";

export interface MailConfig {
  server: SmtpServer;
  /** The name defaults to the brand's. */
  from: { name: string; address: string };
}

/** In the shape of nodemailer's options. */
interface SmtpServer {
  host: string;
  port: number;
  secure: boolean;
  requireTLS: boolean;
  tls: { rejectUnauthorized: boolean };
  auth?: { user: string; pass: string };
}

const SWITCHES = ["requireTLS", "tls.rejectUnauthorized"];
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

export const smtpUrl = readWith(
  parseServer,
  "must look like smtp://user:password@mail.example.com:587 or smtps://…, with / ? # % in the password " +
    `written as %2F %3F %23 %25, and no options but ${SWITCHES.join(" and ")}`,
);

export const mailFrom = readWith(
  parseSender,
  "must be one address, such as info@example.com or Name <info@example.com>",
);

/** Looser than form validation: checks only that the text is a single bare address. */
export function isOneAddress(text: string): boolean {
  return /^[^\s@<>(),;:"]+@[^\s@<>(),;:"]+$/.test(text);
}

function readWith<Value>(parse: (text: string) => Value | null, message: string): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    const value = parse(text);
    if (value === null) context.addIssue(message);
    return value ?? z.NEVER;
  });
}

function parseServer(text: string): SmtpServer | null {
  if (!/^smtps?:\/\//i.test(text) || !URL.canParse(text) || text.includes("#")) return null;
  const { protocol, username, password, hostname, port, pathname, searchParams } = new URL(text);
  const host = hostname.replace(/^\[|\]$/g, "");
  const [user, pass] = [decode(username), decode(password)];
  const hasOnlySwitches = [...searchParams].every(
    ([name, value]) => SWITCHES.includes(name) && ["true", "false"].includes(value),
  );
  if (!host || port === "0" || pathname.length > 1 || !hasOnlySwitches) return null;
  if (user === null || pass === null || (user === "") !== (pass === "")) return null;

  const secure = protocol === "smtps:" || port === "465";
  const server = smtpServer(host, Number(port || (secure ? 465 : 587)), user ? { user, pass } : undefined);
  const isOn = (name: string, byDefault: boolean): boolean =>
    searchParams.has(name) ? searchParams.get(name) === "true" : byDefault;
  return {
    ...server,
    secure,
    requireTLS: isOn("requireTLS", server.requireTLS),
    tls: { rejectUnauthorized: isOn("tls.rejectUnauthorized", true) },
  };
}

export function smtpServer(host: string, port: number, auth: SmtpServer["auth"]): SmtpServer {
  // Otherwise anybody on the way could strip STARTTLS from the greeting and read the password.
  const requireTLS = auth !== undefined && !LOOPBACK.includes(host);
  return { host, port, secure: port === 465, requireTLS, tls: { rejectUnauthorized: true }, auth };
}

function decode(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

function parseSender(text: string): MailConfig["from"] | null {
  const [first, ...others] = addressparser(text);
  if (!first?.address || others.length > 0 || /[\r\n]/.test(text) || !isOneAddress(first.address))
    return null;
  return { name: first.name, address: first.address };
}
