import path from "node:path";
import { z } from "zod";
import { Refusal } from "./refusal";

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** An origin, such as `https://example.com`; null when each request's own is used. */
  publicUrl: string | null;
  trustProxy: number;
  /** Null when mail is off. */
  mail: { smtpUrl: string; from: string } | null;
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
  SMTP_URL: z.string().optional(),
  MAIL_FROM: z.string().optional(),
});

export function readConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ""));
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const lines = parsed.error.issues.map(({ path: [name], message }) => {
      return `${String(name)} ${message}; it is "${given[String(name)]}".`;
    });
    throw new Refusal(lines.join("\n"));
  }
  const { PORT, HOST, DATA_DIR, PUBLIC_URL, TRUST_PROXY, SMTP_URL, MAIL_FROM } = parsed.data;
  return {
    port: PORT,
    host: HOST,
    dataDir: path.resolve(DATA_DIR),
    publicUrl: PUBLIC_URL ? new URL(PUBLIC_URL).origin : null,
    trustProxy: TRUST_PROXY,
    mail: SMTP_URL && MAIL_FROM ? { smtpUrl: SMTP_URL, from: MAIL_FROM } : null,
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
