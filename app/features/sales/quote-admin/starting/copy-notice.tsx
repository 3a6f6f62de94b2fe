import type { ReactNode } from "react";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import type { CopyReport } from "./copy.server";

const FEW_LINES = 5;

export function CopyNotice({ report }: { report: CopyReport }): ReactNode {
  const { source, prices, beforeKurus, afterKurus, changed, kept, freed } = report;
  const lists = (["changed", "kept", "freed"] as const).filter((list) => report[list].length > 0);
  const outcome = prices === "old" ? "old" : changed.length > 0 ? "today" : "same";
  return (
    <div className="mb-4 max-w-4xl">
      <Callout
        tone={kept.length + freed.length > 0 ? "attention" : "info"}
        title={t("admin:quoteStart.copy.from", { source })}
      >
        <p>
          {t(`admin:quoteStart.copy.outcome.${outcome}`, {
            before: formatMoney(beforeKurus, report.currency),
            after: formatMoney(afterKurus, report.currency),
          })}{" "}
          {t("admin:quoteStart.copy.unsaved")}
        </p>
        {lists.map((list) => (
          <details key={list} open={report[list].length <= FEW_LINES}>
            <summary className="link py-2 font-medium">
              {t(`admin:quoteStart.copy.lists.${list}`, { total: formatNumber(report[list].length) })}
            </summary>
            <ul className="list-disc space-y-1 pl-5 wrap-anywhere">
              {report[list].map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </details>
        ))}
      </Callout>
    </div>
  );
}
