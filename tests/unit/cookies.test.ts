import fc from "fast-check";
import { expect, test } from "vitest";
import { cookieHeaders, MAX_FAVORITES, readCookies } from "~/platform/cookies.server";
import { success } from "~/platform/replies.server";

const read = (Cookie: string) => readCookies(new Request("http://example.com", { headers: { Cookie } }));
const NONE = {
  theme: "system",
  favoriteIds: [],
  basketToken: null,
  listKeys: [],
  toast: null,
  sessionToken: null,
  deviceTokens: [],
};

test("what is written is read back", () => {
  const cookies = {
    listKeys: ["one", "two~three"],
    theme: "dark" as const,
    favoriteIds: [7, 3],
    basketToken: "xyz",
    toast: success('Şömine; "özel"\r\nSet-Cookie: a=b'),
    sessionToken: "abc",
    deviceTokens: ["d", "e"],
  };
  const written = cookieHeaders(new URL("http://example.com"), cookies).getSetCookie();
  expect(written).toHaveLength(7);
  expect(read(written.map((cookie) => cookie.split(";")[0]).join("; "))).toEqual(cookies);
});

test("a broken cookie counts as absent", () => {
  expect(read("vitrin_theme=%E0%A4; vitrin_favorites=a.-1.1e3; vitrin_toast={")).toEqual(NONE);
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(read(`vitrin_toast=${text}`).toast).toBeNull();
    }),
  );
});

test("any toast and any favourites are read back", () => {
  const ids = fc.uniqueArray(fc.integer({ min: 1 }), { maxLength: MAX_FAVORITES });
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), ids, (text, favoriteIds) => {
      const cookies = { toast: success(text), favoriteIds };
      const written = cookieHeaders(new URL("http://example.com"), cookies).getSetCookie();
      expect(read(written.map((cookie) => cookie.split(";")[0]).join("; "))).toMatchObject(cookies);
    }),
  );
});

test("any header gives a known theme and only real ids", () => {
  const piece = fc.constantFrom(
    "; vitrin_theme=",
    "; vitrin_favorites=",
    "; vitrin_toast=",
    "dark",
    "%E0",
    ...'01.-e%=;"{ '.split(""),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: "max" }), (header) => {
      const { theme, favoriteIds, toast } = read(header);
      expect(["system", "dark"]).toContain(theme);
      expect(favoriteIds.filter((id) => !Number.isSafeInteger(id) || id < 1)).toEqual([]);
      expect(toast).toBeNull();
    }),
  );
});

test("cookies are Secure exactly when the site is https", () => {
  const header = (origin: string) =>
    cookieHeaders(new URL(origin), { sessionToken: "abc" }).get("Set-Cookie");
  expect(header("https://example.com")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(header("http://192.0.2.10:3000")).toMatch(/HttpOnly; SameSite=Lax/);
});
