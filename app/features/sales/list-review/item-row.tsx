import { clsx } from "clsx";
import { memo, type ComponentProps, type ReactNode } from "react";
import type { Candidate, ListItem } from "~/features/sales/pasted-list/reading";
import { decimalsIn } from "~/features/sales/quotes/units";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { Fold } from "./fold";
import { AmountError, AmountInput, CandidateText, Detail, DoubtText, noteText, Remarks } from "./item-parts";
import { FREE, inputName, itemAnchor, OUT, pickOf, type Answer, type Review } from "./review";

const FIRST_CANDIDATES = 4;
// These follow the radio buttons by CSS, so that they also do without JavaScript.
const WHEN_FREE = "hidden group-has-[[value=free]:checked]/item:block";
const WHEN_OUT = "hidden group-has-[[value=out]:checked]/item:block";
const UNLESS_OUT = "group-has-[[value=out]:checked]/item:hidden";

interface Props {
  item: ListItem;
  index: number;
  answer: Answer;
  error: string | undefined;
  pictures: Review["pictures"];
  onPick: (index: number, pick: string) => void;
}

type RadioOf = (pick: string) => ComponentProps<"input">;

export const ItemRow = memo(function ItemRow({
  item,
  index,
  answer,
  error,
  pictures,
  onPick,
}: Props): ReactNode {
  const { text, unit, role, quantityDoubt, match } = item;
  const sure = match.kind === "sure" ? match.candidates[0] : undefined;
  const anchor = itemAnchor(index);
  const quantityName = inputName("quantity", index);
  const radio: RadioOf = (pick) => ({
    type: "radio",
    name: inputName("pick", index),
    value: pick,
    defaultChecked: answer.pick === pick,
    onChange: () => onPick(index, pick),
  });
  return (
    <li id={anchor} className="group/item scroll-mt-24 p-4 wrap-anywhere accent-accent sm:px-6">
      <fieldset aria-labelledby={`${anchor}-text`} className="min-w-0 space-y-2">
        <div className="flex items-center gap-3">
          <div className="min-w-0 grow">
            <p id={`${anchor}-text`} className="border-l-2 border-field pl-3 text-sm">
              {text}
            </p>
            {role !== "required" && <Detail parts={[t(`paste:roles.${role}`)]} />}
          </div>
          <label className={clsx("flex shrink-0 items-center gap-2 text-caption text-muted", UNLESS_OUT)}>
            <AmountInput
              name={quantityName}
              error={error}
              defaultValue={answer.quantity}
              inputMode={unit && decimalsIn(unit) > 0 ? "decimal" : "numeric"}
              aria-label={`${t("paste:quantity")}: ${text}`}
            />
            <span className="min-w-7">{t(`lineUnits.${unit ?? "piece"}`)}</span>
          </label>
        </div>
        <div className={clsx("empty:hidden", UNLESS_OUT)}>
          <AmountError name={quantityName} error={error} />
          {quantityDoubt && !error && <DoubtText>{t(`paste:quantityDoubts.${quantityDoubt}`)}</DoubtText>}
        </div>
        {!sure && match.kind !== "none" && <Question match={match} pictures={pictures} radio={radio} />}
        <div className="gap-x-6 sm:flex sm:items-center">
          <div className="min-w-0 grow">
            {sure && (
              <div
                className={clsx(
                  "flex items-center gap-3 group-has-[[value=free]:checked]/item:hidden",
                  UNLESS_OUT,
                )}
              >
                <Thumbnail picture={pictures[sure.photoId ?? ""] ?? null} className="size-16" />
                <CandidateText candidate={sure} />
              </div>
            )}
            <p className={WHEN_FREE}>
              <span className="block text-sm font-semibold">{item.name}</span>
              <Detail parts={[item.dimensions, item.description, noteText(item.note)]} />
              <Detail parts={[t(match.kind === "none" ? "paste:unmatched" : "paste:freed")]} />
            </p>
            <p className={clsx("text-caption text-muted", WHEN_OUT)}>{t("paste:leftOut")}</p>
            {answer.pick === "" && (
              <p className="text-caption text-muted group-has-checked/item:hidden">{t("paste:unanswered")}</p>
            )}
          </div>
          <div className="-mb-2 flex shrink-0 flex-wrap gap-x-4 sm:mb-0">
            {sure && <Pick {...radio(pickOf(sure))} label={t("paste:picks.match")} />}
            <Pick {...radio(FREE)} label={t("paste:picks.free")} />
            <Pick {...radio(OUT)} label={t("paste:picks.out")} />
          </div>
        </div>
      </fieldset>
    </li>
  );
});

function Pick({ label, ...input }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-1.5 text-caption text-muted has-checked:text-ink">
      <input {...input} />
      {label}
    </label>
  );
}

function Question({
  match: { kind, candidates, hasMore },
  pictures,
  radio,
}: {
  match: ListItem["match"];
  pictures: Review["pictures"];
  radio: RadioOf;
}): ReactNode {
  const byVariant = kind === "variants";
  // A fold is not worth it for one.
  const shown = candidates.length > FIRST_CANDIDATES + 1 ? FIRST_CANDIDATES : candidates.length;
  const others = candidates.slice(shown);
  const remarks = new Set(candidates.map(({ note, doubts }) => JSON.stringify([note, doubts])));
  const shared = remarks.size === 1 ? candidates[0] : undefined;
  const cards = (some: Candidate[]): ReactNode => (
    <div className="grid gap-2 sm:grid-cols-2">
      {some.map((candidate) => (
        <label
          key={pickOf(candidate)}
          className="flex cursor-pointer items-center gap-3 rounded-lg border p-2 pr-3 hover:border-field has-checked:border-accent has-checked:bg-accent/5"
        >
          <Thumbnail picture={pictures[candidate.photoId ?? ""] ?? null} />
          <CandidateText
            candidate={shared ? { ...candidate, note: "", doubts: [] } : candidate}
            byVariant={byVariant}
          />
          <input {...radio(pickOf(candidate))} className="shrink-0" />
        </label>
      ))}
    </div>
  );
  return (
    <div className={clsx("space-y-2", UNLESS_OUT)}>
      <p className="text-sm font-semibold">
        {byVariant && `${candidates[0]?.name} · `}
        <span className="text-accent group-has-checked/item:text-ink">
          {t(`paste:asks.${byVariant ? "variants" : candidates.length > 1 ? "products" : "loose"}`)}
        </span>
      </p>
      {shared && (
        <div className="empty:hidden">
          <Remarks {...shared} />
        </div>
      )}
      {cards(candidates.slice(0, shown))}
      {others.length > 0 && (
        <Fold
          open={others.some((candidate) => radio(pickOf(candidate)).defaultChecked)}
          label={t("paste:others", { total: others.length })}
        >
          {cards(others)}
        </Fold>
      )}
      {hasMore && <Detail parts={[t("paste:hasMore")]} />}
    </div>
  );
}
