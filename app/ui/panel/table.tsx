import type { ReactNode } from "react";
import { t } from "~/locales/translate";

export interface TableRow {
  id: number;
  /** One for each column. On phones the first has a line to itself, and the headings are not shown. */
  cells: ReactNode[];
  actions: ReactNode;
}

/** A table on wide screens and a stack of cards on phones. */
export function Table({ columns, rows }: { columns: string[]; rows: TableRow[] }): ReactNode {
  return (
    <div className="md:overflow-x-auto md:rounded-xl md:border md:bg-surface">
      <table className="w-full text-sm max-md:block">
        <thead className="text-left text-caption text-muted max-md:hidden">
          <tr>
            {[...columns, t("admin:products.columns.actions")].map((column) => (
              <th key={column} className="px-3 py-2.5 font-medium first:pl-4 last:pr-5 last:text-right">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:grid max-md:gap-3">
          {rows.map(({ id, cells, actions }) => (
            <tr
              key={id}
              className="min-w-0 flex-wrap items-center gap-x-4 gap-y-2 max-md:flex max-md:rounded-xl max-md:border max-md:bg-surface max-md:px-3 max-md:pt-3 md:border-t"
            >
              {cells.map((cell, index) => (
                <td
                  key={index}
                  className="max-md:first:w-full max-md:nth-last-2:ml-auto md:px-3 md:py-2.5 md:first:pl-4"
                >
                  {cell}
                </td>
              ))}
              <td className="max-md:w-full max-md:border-t max-md:py-1 md:pr-2">
                <div className="flex justify-around md:justify-end">{actions}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
