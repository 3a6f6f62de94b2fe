import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { QuoteDocument } from "./document";

export const SECTION_TITLE = "heading mb-3 break-after-avoid text-2xl";

export function Recap({ recap }: Pick<QuoteDocument, "recap">): ReactNode {
  if (!recap) return null;
  return (
    <section className="mt-9 print:mt-5">
      <h2 className={SECTION_TITLE}>{recap.title}</h2>
      <dl className="border-b text-sm print:text-xs">
        {recap.rows.map(({ name, reckoning, amount }, index) => (
          <div
            key={index}
            className="grid grid-cols-[1fr_auto] gap-x-4 border-t py-2.5 sm:grid-cols-[1fr_auto_9rem] print:py-1"
          >
            <dt className="min-w-0 font-medium wrap-anywhere">{name}</dt>
            <dd className="text-muted tabular-nums max-sm:order-last max-sm:col-span-2 max-sm:text-caption">
              {reckoning}
            </dd>
            <dd className="text-right font-semibold whitespace-nowrap tabular-nums">{amount}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Summary({ summary }: Pick<QuoteDocument, "summary">): ReactNode {
  if (!summary) return null;
  return (
    <section className="mt-9 print:mt-5">
      <h2 className={SECTION_TITLE}>{summary.title}</h2>
      <ul className="text-sm print:text-xs">
        {summary.rows.map(({ name, detail, areas, quantity }, index) => (
          <li
            key={index}
            className={clsx(
              "flex break-inside-avoid justify-between gap-4 pb-2.5",
              name ? "border-t pt-2.5" : "pl-4",
            )}
          >
            <div className="min-w-0 wrap-anywhere">
              <p>
                <span className="mr-1.5 font-medium empty:hidden">{name}</span>{" "}
                <span className="inline-block text-caption">{detail}</span>
              </p>
              <p className="text-caption text-muted">{areas}</p>
            </div>
            <p className={clsx("whitespace-nowrap tabular-nums", name ? "font-semibold" : "text-muted")}>
              {quantity}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Only on paper: on a screen the buyer answers with a button, and blank boxes would make an order look unsigned. */
export function Signatures({ signatures }: Pick<QuoteDocument, "signatures">): ReactNode {
  if (signatures.length === 0) return null;
  return (
    <div className="mt-9 hidden break-inside-avoid grid-cols-2 gap-4 text-sm print:mt-6 print:grid print:text-xs">
      {signatures.map(({ label, name, text, caption }) => (
        <div key={label} className="flex min-w-0 flex-col rounded-lg border p-4 wrap-anywhere">
          <p className="eyebrow mb-1">{label}</p>
          <p className="font-semibold">{name}</p>
          <p className="text-caption text-muted">{text}</p>
          <p className="mt-auto pt-16 text-caption text-muted">{caption}</p>
        </div>
      ))}
    </div>
  );
}
