import type { ReactNode } from "react";
import { filledSections } from "~/features/sales/quotes/areas";
import { totalsOf } from "~/features/sales/quotes/totals";
import { quantityText } from "~/features/sales/quotes/units";
import { AreaHeading, AreaSubtotal, InAllRooms } from "./area-parts";
import type { Contents } from "./basket";
import { LineAmount, LineFlags, LineName, LinePhoto } from "./line-parts";

/** Lines that are read and not edited. */
export function LineList({ lines, areas, photoClassName }: Contents & { photoClassName: string }): ReactNode {
  const totals = totalsOf(lines);
  const sections = filledSections(lines, areas);
  const isGrouped = sections.some(({ name }) => name);
  return (
    <div className={isGrouped ? "min-w-0 pb-4 max-lg:border-b max-lg:border-field" : "min-w-0"}>
      {sections.map((section) => (
        <div key={section.name} className={isGrouped ? "pt-4 not-first:mt-4" : undefined}>
          {isGrouped && <AreaHeading name={section.name} multiplier={section.multiplier} />}
          <ul>
            {section.lines.map(({ line, index }) => (
              <li key={line.id} className="flex gap-4 border-b py-4">
                <LinePhoto line={line} className={photoClassName} />
                <div className="min-w-0 flex-1">
                  <LineName line={line} unitKurus={line.unitKurus} />
                  {line.note && <p className="mt-1 text-caption">{line.note}</p>}
                  <LineFlags line={line} />
                  {(line.product || line.isFree) && (
                    <>
                      <div className="mt-1 flex flex-wrap items-baseline gap-x-3">
                        <p className="text-sm">{quantityText(line.quantity, line.unit)}</p>
                        {!line.needsVariant && <LineAmount kurus={totals.lineKurus[index] ?? null} />}
                      </div>
                      <InAllRooms {...line} />
                    </>
                  )}
                </div>
              </li>
            ))}
          </ul>
          {isGrouped && <AreaSubtotal section={section} totals={totals} />}
        </div>
      ))}
    </div>
  );
}
