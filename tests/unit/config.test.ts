import { expect, test } from "vitest";
import { readConfig } from "~/platform/config.server";

test("unset and empty variables take their defaults", () => {
  expect(readConfig({ PORT: "" })).toEqual({
    port: 3000,
    host: "127.0.0.1",
    dataDir: process.cwd(),
    publicUrl: null,
    trustProxy: 0,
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
