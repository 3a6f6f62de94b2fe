import type { ReactNode } from "react";
import { underpricedVariants } from "~/features/catalogue/finishes/underpriced";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { parseKurus } from "~/lib/money";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import { optionsAt, type Grid } from "./grid";
import { finishIdsOf } from "./rows";

/** Names a cheap fabric class that is not narrowed yet, and so comes in the dear classes' fabrics. */
export function UnderpricedRows({ grid, finishes }: { grid: Grid; finishes: Finish[] }): ReactNode {
  const sold = grid.rows.flatMap((row) => {
    const price = parseKurus(row.cells.priceKurus ?? "");
    if (!row.active || "problem" in price) return [];
    const named = finishIdsOf(row);
    return { at: row.at, priceKurus: price.value, finishes: finishes.filter(({ id }) => named.includes(id)) };
  });
  const labels = underpricedVariants(
    sold,
    ({ id }: Finish) => id,
    ({ group }) => group,
  ).map(({ variant }) => optionsAt(grid.axes, variant.at).join(" · "));
  if (labels.length === 0) return null;
  return (
    <Callout tone="attention" title={t("admin:variants.underpriced.title")}>
      <p>{excerpt(labels.join(", "), 300)}</p>
      <p className="text-muted">{t("admin:variants.underpriced.text")}</p>
    </Callout>
  );
}
