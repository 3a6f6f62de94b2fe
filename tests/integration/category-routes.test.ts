import { expect, test } from "vitest";
import type { Role } from "~/features/users/user";
import { HOUR } from "~/lib/dates";
import { addAccount, openTestApp } from "../support/app";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";

async function signedIn(role: Role) {
  const { app, clock, dataDir } = openTestApp();
  await addAccount(dataDir, ADMIN.email, role);
  const user = routeClient(app);
  await user.post("/admin/login", ADMIN);
  return { app, clock, user };
}

const CATEGORY = { name: "Çay Bahçesi", active: "on" };

test("an editor's category needs a name, and then reaches visitors", async () => {
  const { app, user } = await signedIn("editor");
  const refused = await user.post("/admin/categories/new", { ...CATEGORY, name: "" });
  expect(refused.status).toBe(400);
  expect(JSON.stringify(refused.data)).toContain("Kategori adı ve slug alanları zorunludur.");
  expect((await routeClient(app).get("/category/cay-bahcesi")).status).toBe(404);

  expect((await user.post("/admin/categories/new", CATEGORY)).status).toBe(303);
  expect((await routeClient(app).get("/category/cay-bahcesi")).data).toMatchObject({
    category: { name: "Çay Bahçesi" },
  });
});

test("a viewer cannot add one, and is sent to sign in after two idle hours", async () => {
  const { clock, user } = await signedIn("viewer");
  expect((await user.post("/admin/categories/new", CATEGORY)).status).toBe(403);
  expect((await user.get("/admin/categories")).status).toBe(200);
  clock.now += 2 * HOUR;
  expect((await user.get("/admin/categories")).headers.get("Location")).toContain("/admin/login?next=");
});
