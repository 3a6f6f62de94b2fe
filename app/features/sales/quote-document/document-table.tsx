import { clsx } from "clsx";
import type { ReactNode } from "react";
import { ItemSummary } from "./item";
import type { QuoteDocument, QuoteDocumentLine } from "./document";

const FIGURE = "hidden pl-4 text-right whitespace-nowrap tabular-nums md:table-cell print:table-cell";

export function DocumentTable({ paper }: { paper: QuoteDocument }): ReactNode {
  const { itemLabel, columns, lines, pricesNote, sums, total } = paper;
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
        <tbody>
          {lines.map((line, index) => (
            <tr key={index} className="break-inside-avoid border-b align-top *:py-3.5 print:*:py-1.5">
              <td>
                <LineSummary line={line} />
              </td>
              {columns.map(({ figure }) => (
                <td key={figure} className={clsx(FIGURE, figure === "amount" && "font-semibold")}>
                  {line[figure]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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

/** On a phone the figures leave their columns and go under the name. */
function LineSummary({ line }: { line: QuoteDocumentLine }): ReactNode {
  return (
    <ItemSummary item={line}>
      <p className="mt-1.5 flex flex-wrap items-baseline gap-x-3 md:hidden print:hidden">
        <span className="w-full text-caption text-muted">{line.reckoning}</span>
        <span className="ml-auto font-semibold tabular-nums">{line.amount}</span>
      </p>
    </ItemSummary>
  );
}
