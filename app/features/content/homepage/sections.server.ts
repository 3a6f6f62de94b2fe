import type { Reader } from "@database/connection";
import { flag } from "@database/tables";
import { oneOf } from "~/lib/collections";
import { moveItem } from "~/lib/ordering";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { SECTION_NAMES, type HomeSection, type SectionName } from "./sections";

/** Sorted by `sortOrder`. Skips section names that this version does not know. */
export async function listSections(db: Reader): Promise<HomeSection[]> {
  const rows = await db.selectFrom("homeSections").select(["name", "visible"]).orderBy("sortOrder").execute();
  return rows.flatMap((row) => {
    const name = oneOf(SECTION_NAMES, row.name);
    return name ? [{ name, visible: row.visible === 1 }] : [];
  });
}

export function setSectionVisible(
  app: App,
  actor: Actor,
  name: SectionName,
  visible: boolean,
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    await tx
      .updateTable("homeSections")
      .set({ visible: flag(visible) })
      .where("name", "=", name)
      .execute();
    return { action: visible ? "sections.shown" : "sections.hidden", label: name };
  });
}

export function moveSection(app: App, actor: Actor, name: SectionName, step: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const names = (await listSections(tx)).map((section) => section.name);
    const index = names.indexOf(name);
    for (const [position, moved] of moveItem(names, index, index + step).entries()) {
      await tx
        .updateTable("homeSections")
        .set({ sortOrder: position + 1 })
        .where("name", "=", moved)
        .execute();
    }
    return { action: "sections.moved", label: name };
  });
}
