import { useCallback, useState, type ReactNode } from "react";
import type { Skipped } from "~/features/sales/pasted-list/reading";
import { sectionsOf } from "~/features/sales/quotes/areas";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Fold } from "./fold";
import { AmountError, AmountInput } from "./item-parts";
import { ItemRow } from "./item-row";
import { FREE, inputName, itemAnchor, OUT, type PasteScreen, type Review } from "./review";

const TONES = { sure: "success", open: "accent", free: "neutral", out: "neutral" } as const;
type Standing = keyof typeof TONES;

function standingOf(pick: string): Standing {
  return pick === "" ? "open" : pick === FREE || pick === OUT ? pick : "sure";
}

interface Props {
  review: Review;
  errors: PasteScreen["errors"];
  /** The buttons of the bar at the foot. */
  children: ReactNode;
}

export function ReviewList({ review: { reading, answers, pictures }, errors, children }: Props): ReactNode {
  const [standings, setStandings] = useState(() => answers.items.map(({ pick }) => standingOf(pick)));
  const onPick = useCallback(
    (index: number, pick: string) => setStandings((all) => all.with(index, standingOf(pick))),
    [],
  );
  const count = (standing: Standing): number => standings.filter((each) => each === standing).length;
  const sections = sectionsOf(reading.items, reading.areas);
  const firstOpen = sections.flatMap(({ lines }) => lines).find(({ index }) => standings[index] === "open");
  return (
    <>
      <p className="flex flex-wrap gap-2">
        {(Object.keys(TONES) as Standing[]).map(
          (standing) =>
            count(standing) > 0 && (
              <Badge key={standing} tone={TONES[standing]}>
                {t(`paste:counts.${standing}`, { total: count(standing) })}
              </Badge>
            ),
        )}
      </p>
      {sections.map(({ name, multiplier, lines }, place) => (
        <section key={name} className="card">
          {reading.areas.length > 0 && (
            <AreaHead
              name={name}
              input={inputName("multiplier", place)}
              typed={answers.multipliers[place]}
              isRepeated={multiplier > 1}
              errors={errors}
            />
          )}
          <ul className="divide-y">
            {lines.map(({ line: item, index }) => {
              const answer = answers.items[index];
              const error = errors[inputName("quantity", index)];
              return answer && <ItemRow key={index} {...{ item, index, answer, error, pictures, onPick }} />;
            })}
          </ul>
        </section>
      ))}
      <SkippedLines skipped={reading.skipped} />
      <div
        data-save
        data-action-bar
        className="action-bar mb-0 items-center justify-end lg:sticky lg:bottom-0 lg:gap-6 lg:rounded-xl lg:border lg:bg-surface lg:px-6 lg:py-3"
      >
        {/* Without JavaScript it would fall behind what is picked. */}
        {firstOpen && (
          <button
            type="button"
            className="link min-h-11 text-left text-caption leading-tight underline noscript:hidden"
            onClick={() => showItem(firstOpen.index)}
          >
            {t("paste:waiting", { total: count("open") })}
          </button>
        )}
        <div className="flex gap-2 whitespace-nowrap max-sm:grow max-sm:*:grow max-sm:*:px-3">{children}</div>
      </div>
    </>
  );
}

/** Not a link: a navigation would reload the route's data. */
function showItem(index: number): void {
  const row = document.getElementById(itemAnchor(index));
  row?.scrollIntoView();
  row?.querySelector<HTMLElement>("[type=radio]")?.focus({ preventScroll: true });
}

function AreaHead({
  name,
  input,
  typed,
  isRepeated,
  errors,
}: {
  name: string;
  input: string;
  typed: string | undefined;
  isRepeated: boolean;
  errors: PasteScreen["errors"];
}): ReactNode {
  return (
    <div className="space-y-1 rounded-t-xl border-b bg-wash/50 px-4 py-3 sm:px-6">
      <div className="flex items-center justify-between gap-3">
        <h2 className="heading min-w-0 text-xl wrap-anywhere">{name || t("paste:noArea")}</h2>
        {name && (
          <label className="flex shrink-0 items-center gap-2 text-muted">
            ×
            <AmountInput
              name={input}
              error={errors[input]}
              defaultValue={typed}
              aria-label={`${t("paste:multiplier")}: ${name}`}
            />
            <span className="min-w-7 text-caption">{t("paste:areaUnit")}</span>
          </label>
        )}
      </div>
      {isRepeated && <p className="text-caption text-muted">{t("paste:perRoom")}</p>}
      <AmountError name={input} error={errors[input]} />
    </div>
  );
}

function SkippedLines({ skipped }: { skipped: Skipped[] }): ReactNode {
  if (skipped.length === 0) return null;
  return (
    <Fold className="card px-4 text-sm sm:px-6" label={t("paste:skipped", { total: skipped.length })}>
      <ul className="space-y-1.5 wrap-anywhere">
        {skipped.map(({ text, reason }, index) => (
          <li key={index}>
            {text} <span className="text-caption text-muted">({t(`paste:reasons.${reason}`)})</span>
          </li>
        ))}
      </ul>
      <p className="py-3 text-caption text-muted">{t("paste:skippedHint")}</p>
    </Fold>
  );
}
