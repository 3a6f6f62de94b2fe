import type { Reader } from "@database/connection";
import type { Change } from "~/platform/changes.server";
import type { EditedSample, FileOrigin } from "~/platform/sample-part.server";
import { findEditedCategories, findEditedProducts } from "./edited-catalogue.server";
import { PARTS } from "./parts.server";
import { sampleSetting } from "./settings.server";
import { findEditedCollections } from "./structure.server";

export type Outcome = "trimmed" | "hidden" | "deleted";

/** An edited record that still holds sample values. */
interface Leftover {
  name: string;
  outcome: Outcome;
  apply: (change: Change) => Promise<unknown>;
}

export async function findLeftovers(db: Reader): Promise<Leftover[]> {
  const { isLoaded, fileIds } = (await sampleSetting.read(db)).value;
  if (!isLoaded) return [];
  const fileOrigin: FileOrigin = (id) => (id === null ? "nobody" : fileIds.includes(id) ? "sample" : "owner");
  const finders = [
    findEditedProducts,
    findEditedCategories,
    findEditedCollections,
    ...PARTS.flatMap((part) => part.findEdited ?? []),
  ];
  const edited = await Promise.all(finders.map((find) => find(db, fileOrigin)));
  return edited.flat().flatMap((record) => leftoverOf(record) ?? []);
}

function leftoverOf({ name, essential, optional, isShown, trim, remove }: EditedSample): Leftover | null {
  const origins = [...essential, ...optional];
  if (!origins.includes("sample")) return null;
  const cannotBeShown = essential.includes("sample");
  if (remove && (!origins.includes("owner") || (cannotBeShown && isShown === undefined)))
    return { name, outcome: "deleted", apply: remove };
  const hide = cannotBeShown && isShown === true;
  if (!trim || !(hide || optional.includes("sample"))) return null;
  return { name, outcome: hide ? "hidden" : "trimmed", apply: (change) => trim(change, hide) };
}
