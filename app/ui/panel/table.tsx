import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";

const CARD_CELLS = {
  flow: "max-xl:nth-last-2:ml-auto",
  pairs:
    "max-xl:not-first:w-[calc(50%-0.5rem)] max-xl:not-first:odd:flex max-xl:not-first:odd:justify-end max-xl:not-first:odd:text-right",
  lines: "max-xl:w-full",
};

interface TableRow {
  id: number;
  /** One for each column. On a card the first has a line to itself, and the headings are not shown. */
  cells: ReactNode[];
  actions: ReactNode;
}

interface Props {
  columns: string[];
  rows: TableRow[];
  /** The indexes of the columns that a phone's cards leave out. */
  notOnPhones?: number[];
  /** How a card lays out the cells under its first: as they fit, two to a line, or each on its own. */
  card?: keyof typeof CARD_CELLS;
}

/** A table on wide screens and cards on narrower ones. */
export function Table({ columns, rows, notOnPhones, card = "flow" }: Props): ReactNode {
  return (
    <div className="xl:overflow-x-auto xl:rounded-xl xl:border xl:bg-surface">
      <table className="w-full text-sm max-xl:block">
        <thead className="text-left text-caption text-muted max-xl:hidden">
          <tr>
            {[...columns, t("admin:products.columns.actions")].map((column) => (
              <th key={column} className="px-3 py-2.5 font-medium first:pl-4 last:pr-5 last:text-right">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="gap-3 max-xl:grid md:grid-cols-2">
          {rows.map(({ id, cells, actions }) => (
            <tr
              key={id}
              className="min-w-0 flex-wrap content-between items-center gap-x-4 gap-y-2 max-xl:flex max-xl:rounded-xl max-xl:border max-xl:bg-surface max-xl:px-3 max-xl:pt-3 xl:border-t"
            >
              {cells.map((cell, index) => (
                <td
                  key={index}
                  className={clsx(
                    "min-w-0 max-xl:first:w-full xl:px-3 xl:py-2.5 xl:first:w-[30%] xl:first:pl-4",
                    CARD_CELLS[card],
                    notOnPhones?.includes(index) && "max-sm:hidden",
                  )}
                >
                  {cell}
                </td>
              ))}
              <td className="max-xl:w-full max-xl:border-t max-xl:py-1 xl:pr-2">
                <div className="flex justify-around xl:justify-end">{actions}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
