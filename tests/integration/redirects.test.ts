import { expect, test } from "vitest";
import { parseOldAddress } from "~/features/content/redirects/address.server";
import { saveRedirect } from "~/features/content/redirects/commands.server";
import { findRedirect } from "~/features/content/redirects/resolve.server";
import { actor, addProduct, openTestApp } from "../support/app";

test.each([
  ["/product/Şezlong", "/product/sezlong", "/product/sezlong"],
  ["https://eski.example/?p=123", "https://yeni.example/?p=123", "/"],
])("%s, sent to %s, leads to %s", async (address, target, path) => {
  const { app } = openTestApp();
  await addProduct(app, "Şezlong");
  await saveRedirect(app, actor, null, 0, { address, target });
  expect(await findRedirect(app, parseOldAddress(address)!)).toBe(path);
});
