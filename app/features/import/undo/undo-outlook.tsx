import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import { BatchItems } from "./batch-items";
import { describeBatch } from "./batch-list";
import type { UndoPreview } from "./preview.server";
import type { UndoSummary } from "./tally.server";

export function UndoOutlook({ alone, together }: UndoPreview): ReactNode {
  if (!together) return <Summary summary={alone} />;
  return (
    <>
      <Callout
        tone="attention"
        title={t(alone.isPossible ? "admin:batches.blockedPartly" : "admin:batches.blocked")}
      >
        <p>{t("admin:batches.blockedText")}</p>
        <ul className="space-y-1.5">
          {together.batches.map((batch) => (
            <li key={batch.id}>
              <span className="block font-medium wrap-anywhere">{batch.label}</span>
              <span className="block text-caption text-muted">{describeBatch(batch)}</span>
            </li>
          ))}
        </ul>
      </Callout>
      <section className="space-y-3">
        <h3 className="font-semibold">{t("admin:batches.ifTogether")}</h3>
        <Summary summary={together.summary} isFolded />
      </section>
      {alone.isPossible && (
        <section className="space-y-3 border-t pt-5">
          <h3 className="font-semibold">{t("admin:batches.ifAlone")}</h3>
          <Summary summary={alone} isFolded />
        </section>
      )}
    </>
  );
}

function Summary({ summary, isFolded }: { summary: UndoSummary; isFolded?: boolean }): ReactNode {
  const { isPossible, effects, leftTotal, left, reasons } = summary;
  return (
    <div className="space-y-3 text-sm">
      {effects.length > 0 ? (
        <Bullets lines={effects} />
      ) : (
        <p>{t(isPossible ? "admin:batches.alreadyBack" : "admin:batches.nothingToUndo")}</p>
      )}
      {leftTotal > 0 && (
        <details open={!isFolded} className="group">
          <summary className="flex min-h-11 cursor-pointer items-center gap-2 font-semibold text-accent">
            {t("admin:batches.willBeLeft", { total: formatNumber(leftTotal) })}
            <ChevronDown size={18} className="shrink-0 group-open:rotate-180" />
          </summary>
          {reasons.length > 0 && (
            <>
              <Bullets lines={reasons} />
              <p className="mt-3 pb-3 text-muted">{t("admin:batches.firstOnes", { total: left.length })}</p>
            </>
          )}
          <div className="-mt-3">
            <BatchItems items={left} />
          </div>
        </details>
      )}
    </div>
  );
}

function Bullets({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
