import path from "node:path";
import { z } from "zod";
import { mailFrom, smtpUrl, type MailConfig } from "./mail/config.server";
import { Refusal } from "./refusal";

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** An origin, such as `https://example.com`; null when each request's own is used. */
  publicUrl: string | null;
  trustProxy: number;
  /** From the variables. Ask `findMailConfig`, which knows the panel's account too. */
  mail: MailConfig | null;
  /** Push services that are allowed besides the known ones. */
  pushOrigins: string[];
  bankRatesUrl: string;
}

const environment = z.object({
  PORT: wholeNumber(65_535, "must be a port number from 0 to 65535").default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an IP address or a host name")
    .default("127.0.0.1"),
  DATA_DIR: z.string().default("."),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, "must be an http or https address with no path, such as https://example.com")
    .optional(),
  TRUST_PROXY: wholeNumber(10, "must be the number of proxies in front of Vitrin, such as 0 or 1").default(0),
  SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: mailFrom.optional(),
  BANK_RATES_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .default("https://www.tcmb.gov.tr/kurlar/today.xml"),
  PUSH_ORIGINS: z
    .string()
    .transform((list) => list.split(",").map((origin) => origin.trim()))
    .refine(
      (list) => list.every(isOrigin),
      "must be http or https addresses with no path, separated by commas",
    )
    .default([]),
});

export function readConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ""));
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const lines = parsed.error.issues.map(({ path: [name], message }) => {
      const value = given[String(name)] ?? "";
      // Also covers an SMTP address that was put in the wrong variable.
      const mayHoldPassword = name === "SMTP_URL" || /:.*@/.test(value);
      return `${String(name)} ${message}${mayHoldPassword ? "" : `; it is "${value}"`}.`;
    });
    throw new Refusal(lines.join("\n"));
  }
  const { PORT, HOST, DATA_DIR, PUBLIC_URL, TRUST_PROXY, SMTP_URL, MAIL_FROM, PUSH_ORIGINS } = parsed.data;
  if (SMTP_URL && !MAIL_FROM) throw new Refusal("MAIL_FROM must be set when SMTP_URL is.");
  if (MAIL_FROM && !SMTP_URL) throw new Refusal("SMTP_URL must be set when MAIL_FROM is.");
  return {
    port: PORT,
    host: HOST,
    dataDir: path.resolve(DATA_DIR),
    publicUrl: PUBLIC_URL ? new URL(PUBLIC_URL).origin : null,
    trustProxy: TRUST_PROXY,
    mail: SMTP_URL && MAIL_FROM ? { server: SMTP_URL, from: MAIL_FROM } : null,
    pushOrigins: PUSH_ORIGINS.map((origin) => new URL(origin).origin),
    bankRatesUrl: parsed.data.BANK_RATES_URL,
  };
}

function wholeNumber(max: number, message: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().max(max, message));
}

function isOrigin(text: string): boolean {
  return (
    /^https?:\/\//i.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`
  );
}
