import { expect, test } from "vitest";
import { MENU } from "~/features/panel/layout/sections";
import routes from "~/routes";

test("the panel's menu has at most ten entries, and leads to every screen", () => {
  const guarded = routes.find(({ path }) => path === "admin")!.children!.find(({ children }) => children)!;
  const screens = guarded
    .children!.filter(({ path, file }) => /^[\w-]+$/.test(path!) && file.endsWith(".tsx"))
    .map(({ path }) => `/admin/${path}`);
  const linked = MENU.flatMap((entry) => ("screens" in entry ? entry.screens : entry)).map(({ to }) => to);
  const linkedElsewhere = ["/admin/account", "/admin/guide", "/admin/sample"];

  expect(MENU.length).toBeLessThanOrEqual(10);
  expect([...linked, ...linkedElsewhere].sort()).toEqual(screens.sort());
});
