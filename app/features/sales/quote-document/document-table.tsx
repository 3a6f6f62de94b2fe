import { clsx } from "clsx";
import type { ReactNode } from "react";
import { AreaTitle } from "./area-title";
import { joined, type DocumentSection, type QuoteDocument, type QuoteDocumentLine } from "./document";
import { Recap } from "./document-parts";
import { ItemSummary } from "./item";
import { OptionControl, OptionLabel } from "./line-option";

const FIGURE = "hidden pl-4 text-right whitespace-nowrap tabular-nums md:table-cell print:table-cell";
const OPTION = "bg-wash/50 *:first:border-l-2 *:first:border-l-accent *:first:pl-3 max-md:*:first:pr-3";

interface Props {
  paper: QuoteDocument;
  canPick: boolean;
}

export function DocumentTable({ paper, canPick }: Props): ReactNode {
  const { itemLabel, columns, sections, pricesNote, sums, total } = paper;
  return (
    <>
      <table className="w-full text-sm print:text-xs">
        <thead className="text-caption text-muted">
          <tr className="border-b border-ink *:pb-2.5 *:font-medium">
            <th className="w-full text-left">{itemLabel}</th>
            {columns.map(({ figure, label }) => (
              <th key={figure} className={FIGURE}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        {sections.map((section, index) => (
          <SectionRows key={index} paper={paper} section={section} canPick={canPick} />
        ))}
      </table>
      <Recap recap={paper.recap} />
      <div className="mt-4 grid break-inside-avoid gap-x-8 gap-y-3 sm:grid-cols-[1fr_22rem]">
        <p className="text-caption text-muted sm:pt-1.5">{pricesNote}</p>
        <dl className="min-w-0 text-sm">
          {sums.map(({ label, value }) => (
            <div key={label} className="flex justify-between gap-4 py-1.5 print:py-0.5">
              <dt className="text-muted">{label}</dt>
              <dd className="whitespace-nowrap tabular-nums">{value}</dd>
            </div>
          ))}
          <div className="mt-2 flex flex-wrap items-baseline gap-x-4 border-t border-ink pt-3">
            <dt className="text-body font-semibold">{total.label}</dt>
            <dd className="heading ml-auto text-[1.75rem]">{total.value}</dd>
          </div>
        </dl>
      </div>
    </>
  );
}

function SectionRows({
  paper: { lines, columns },
  section,
  canPick,
}: Props & { section: DocumentSection }): ReactNode {
  const { heading, places, sums } = section;
  const taken = new Set(
    places.map((place) => lines[place]?.option).map((option) => option?.isCounted && option.group),
  );
  return (
    <tbody>
      {heading && (
        <tr className="break-after-avoid border-b">
          <th scope="rowgroup" colSpan={columns.length + 1} className="pt-7 pb-2.5 text-left print:pt-4">
            <AreaTitle heading={heading} as="h2" />
          </th>
        </tr>
      )}
      {places.map((place) => {
        const line = lines[place];
        if (!line) return null;
        const { option } = line;
        return (
          <tr
            key={place}
            className={clsx(
              "break-inside-avoid border-b align-top *:py-3.5 print:*:py-1.5",
              option && OPTION,
            )}
          >
            <td>
              {option && <OptionLabel option={option} />}
              <LineSummary line={line} />
              {option && canPick && (
                <OptionControl
                  option={option}
                  place={place}
                  subject={joined([line.name, line.detail, heading?.name ?? ""])}
                  isGroupEmpty={!taken.has(option.group)}
                />
              )}
            </td>
            {columns.map(({ figure }) => (
              <td
                key={figure}
                className={clsx(
                  FIGURE,
                  option?.isCounted === false ? "text-muted" : figure === "amount" && "font-semibold",
                )}
              >
                {line[figure]}
              </td>
            ))}
          </tr>
        );
      })}
      {sums.map(({ label, value }) => (
        <tr key={label} className="break-before-avoid text-muted last:font-semibold last:text-ink">
          <td colSpan={columns.length + 1} className="pt-2.5 print:pt-1">
            <p className="flex justify-between gap-4 sm:ml-auto sm:max-w-88">
              <span className="min-w-0 wrap-anywhere">{label}</span>{" "}
              <span className="whitespace-nowrap tabular-nums">{value}</span>
            </p>
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** On a phone the figures leave their columns and go under the name. */
function LineSummary({ line }: { line: QuoteDocumentLine }): ReactNode {
  return (
    <ItemSummary item={line}>
      <p className="mt-1.5 flex flex-wrap items-baseline gap-x-3 md:hidden print:hidden">
        <span className="w-full text-caption text-muted">{line.reckoning}</span>
        <span
          className={clsx(
            "ml-auto tabular-nums",
            line.option?.isCounted === false ? "text-muted" : "font-semibold",
          )}
        >
          {line.amount}
        </span>
      </p>
    </ItemSummary>
  );
}
