import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { finishGroups, type Finish } from "./finish";

/** Tells which finishes a dialog is about. */
export function FinishSummary({
  finishes,
}: {
  finishes: Pick<Finish, "id" | "group" | "name">[];
}): ReactNode {
  return (
    <ul className="space-y-2 rounded-lg bg-wash p-3 text-sm">
      {finishGroups(finishes).map((group) => (
        <li key={group.name}>
          <p className="font-semibold">
            {group.name && `${group.name} · `}
            {t("admin:finishes.count", { total: formatNumber(group.finishes.length) })}
          </p>
          <p className="text-muted">{excerpt(group.finishes.map(({ name }) => name).join(", "), 160)}</p>
        </li>
      ))}
    </ul>
  );
}
