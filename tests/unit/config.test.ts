import { expect, test } from "vitest";
import { readConfig } from "~/platform/config.server";

test("unset and empty variables take their defaults", () => {
  expect(readConfig({ PORT: "" })).toEqual({
    port: 3000,
    bankRatesUrl: "https://www.tcmb.gov.tr/kurlar/today.xml",
    host: "127.0.0.1",
    dataDir: process.cwd(),
    publicUrl: null,
    trustProxy: 0,
    pushOrigins: [],
    mail: null,
  });
});

test("PUBLIC_URL becomes an origin", () => {
  expect(readConfig({ PUBLIC_URL: "https://Example.com:443/" }).publicUrl).toBe("https://example.com");
});

test.each([
  ["PORT", "abc"],
  ["PORT", "70000"],
  ["HOST", "not a host"],
  ["PUBLIC_URL", "example.com"],
  ["PUBLIC_URL", "https://example.com/shop"],
  ["TRUST_PROXY", "true"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must .*"${value}"`));
});

const MAIL = { SMTP_URL: "smtp://mail.example.com", MAIL_FROM: "site@example.com" };

test.each([
  ["smtp://mail.example.com", { port: 587, secure: false, requireTLS: false, auth: undefined }],
  ["smtps://mail.example.com/", { port: 465, secure: true, tls: { rejectUnauthorized: true } }],
  ["smtp://mail.example.com:465", { secure: true }],
  [
    "smtp://a@example.com:p@ş:%2F%23@mail.example.com",
    { auth: { user: "a@example.com", pass: "p@ş:/#" }, requireTLS: true },
  ],
  ["smtp://a:b@[::1]:25", { host: "::1", port: 25, requireTLS: false }],
  [
    "smtp://a:b@relay?requireTLS=false&tls.rejectUnauthorized=false",
    { requireTLS: false, tls: { rejectUnauthorized: false } },
  ],
])("SMTP_URL=%s is understood", (SMTP_URL, server) => {
  expect(readConfig({ ...MAIL, SMTP_URL }).mail?.server).toMatchObject(server);
});

test.each([
  ["SMTP_URL", "gizli"],
  ["SMTP_URL", "https://a:gizli@mail.example.com"],
  ["SMTP_URL", "smtp://a:12#gizli@mail.example.com"],
  ["SMTP_URL", "smtp://a:12/gizli@mail.example.com"],
  ["SMTP_URL", "smtp://a:gizli%@mail.example.com"],
  ["SMTP_URL", "smtp://gizli@mail.example.com"],
  ["SMTP_URL", "smtp://a:gizli@mail.example.com?sendmail=true"],
  ["SMTP_URL", ""],
  ["MAIL_FROM", "Mobilya"],
  ["MAIL_FROM", "a@example.com, b@example.com"],
  ["MAIL_FROM", "smtp://a:gizli@mail.example.com"],
  ["MAIL_FROM", ""],
])("%s=%s is refused by name, without the password", (name, value) => {
  expect(() => readConfig({ ...MAIL, [name]: value })).toThrow(new RegExp(`^${name} must (?!.*gizli).*$`));
});
