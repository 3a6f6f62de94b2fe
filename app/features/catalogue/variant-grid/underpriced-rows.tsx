import { use, type ReactNode } from "react";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { underpricedVariants } from "~/features/catalogue/finishes/underpriced";
import { excerpt } from "~/lib/turkish-text";
import { parseMoney } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import { CurrencyContext } from "~/ui/use-money";
import { optionsAt, type Grid } from "./grid";
import { finishIdsOf } from "./rows";

/** Names a cheap fabric class that is not narrowed yet, and so comes in the dear classes' fabrics. */
export function UnderpricedRows({ grid, finishes }: { grid: Grid; finishes: Finish[] }): ReactNode {
  const currency = use(CurrencyContext);
  const sold = grid.rows.flatMap((row) => {
    const price = parseMoney(row.cells.priceKurus ?? "", currency);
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
