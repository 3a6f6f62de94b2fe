import { countOf, hasRows } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { nextPlace } from "~/platform/ordering.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import { builtInNameProblem } from "./rows.server";
import { SPECIFICATION_LIMITS, type Specification, type SpecificationDraft } from "./specification";

/** Leaves the products' values as they are. */
export async function writeSpecification(
  { tx, isSample }: Change,
  draft: SpecificationDraft,
  existing?: Specification,
): Promise<number> {
  const { name, kind } = draft;
  const clash = builtInNameProblem(name);
  if (clash) throw new Refusal(clash, { field: "name" });
  const nameKey = foldText(name);
  const others = tx.selectFrom("specifications").where("id", "is not", existing?.id ?? null);
  if (await hasRows(others.where("nameKey", "=", nameKey)))
    throw new Refusal(t("admin:specificationRules.nameTaken"), { field: "name" });
  if ((await countOf(others)) >= SPECIFICATION_LIMITS.total)
    throw new Refusal(t("admin:specificationRules.tooMany", { max: SPECIFICATION_LIMITS.total }));

  const row = {
    name,
    nameKey,
    // Kept through a rename, so that shared filtered addresses go on working.
    slug: existing?.slug ?? (await claimSlug(tx, "specifications", name)),
    kind,
    unit: kind === "number" ? draft.unit : "",
    isFilter: flag(draft.isFilter && kind !== "text"),
    isSample,
  };
  if (!existing)
    return insertRow(tx, "specifications", { ...row, sortOrder: await nextPlace(tx, "specifications") });
  await updateRow(tx, "specifications", existing.id, row);
  return existing.id;
}
