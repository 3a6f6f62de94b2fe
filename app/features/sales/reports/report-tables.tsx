import type { ReactNode } from "react";
import { Link } from "react-router";
import { monthName, periodText } from "~/features/sales/quotes/period";
import { href } from "~/lib/href";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { StatCards } from "~/ui/panel/stat-cards";
import type { Figures, SalesReport } from "./queries.server";

/** Parameters of the quotes' list. */
type Filter = Record<string, string>;

interface Row {
  name: string;
  figures: Figures;
  filter: Filter;
}

const LINK = "underline decoration-field underline-offset-4 hover:text-accent";
// The narrowest phones have room for the amount only without it.
const RATE = "pl-2 max-[23rem]:hidden";

export function ReportTables({
  report: { year, total, months, people },
}: {
  report: SalesReport;
}): ReactNode {
  const whole = { sent: periodText({ year }) };
  return (
    <>
      <Summary figures={total} filter={whole} />
      <div className="grid items-start gap-4 *:min-w-0 xl:grid-cols-2">
        <FiguresTable
          by="month"
          rows={months.map((figures) => ({
            name: monthName(figures.month),
            figures,
            filter: { sent: periodText({ year, month: figures.month }) },
          }))}
        />
        <div className="space-y-4">
          <FiguresTable
            by="person"
            rows={people.map((figures) => ({
              name: figures.name ?? t("admin:quotes.followUp.nobody"),
              figures,
              filter: { ...whole, assignee: String(figures.id ?? "none") },
            }))}
          />
          {total.lost > 0 && <Reasons figures={total} filter={whole} />}
        </div>
      </div>
    </>
  );
}

function listPath(filter: Filter): string {
  return `${href("/admin/quotes")}?${new URLSearchParams(filter).toString()}`;
}

/** To a tenth, so that a few wins among many offers do not read as none. */
function percent(part: number, whole: number): string {
  return `%${formatNumber(Math.round((part / whole) * 1000) / 10)}`;
}

function Summary({ figures, filter }: Omit<Row, "name">): ReactNode {
  const { offers, won, wonKurus, lost } = figures;
  const wins = listPath({ ...filter, status: "accepted" });
  return (
    <>
      <Link to={wins} className="card mb-2 block p-4 transition-colors hover:border-field sm:mb-4">
        <span className="block text-caption text-muted">{t("admin:reports.wonTotal")}</span>
        <span className="heading mt-1 block text-3xl wrap-anywhere sm:text-4xl">{formatLira(wonKurus)}</span>
      </Link>
      <StatCards
        stats={[
          { label: t("admin:reports.offers"), value: formatNumber(offers), to: listPath(filter) },
          { label: t("admin:reports.won"), value: formatNumber(won), to: wins },
          { label: t("admin:reports.rate"), value: percent(won, offers) },
          {
            label: t("admin:reports.lost"),
            value: formatNumber(lost),
            to: listPath({ ...filter, lost: "any" }),
          },
        ]}
      />
    </>
  );
}

function FiguresTable({ by, rows }: { by: "month" | "person"; rows: Row[] }): ReactNode {
  return (
    <section className="card p-4 pb-1 sm:px-6">
      <h2 id={by} className="heading text-xl">
        {t(`admin:reports.${by}.title`)}
      </h2>
      <table aria-labelledby={by} className="mt-2 w-full text-right text-caption tabular-nums sm:text-sm">
        <thead className="text-xs text-muted sm:text-caption">
          <tr className="*:pb-2 *:font-medium">
            <th className="text-left">{t(`admin:reports.${by}.column`)}</th>
            {(["offers", "won", "rate", "amount"] as const).map((column) => (
              <th key={column} className={column === "rate" ? RATE : "pl-2"}>
                {t(`admin:reports.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map((row) => (
          <FiguresRow key={listPath(row.filter)} {...row} />
        ))}
      </table>
    </section>
  );
}

function FiguresRow({ name, figures, filter }: Row): ReactNode {
  const { offers, won, wonKurus, cancelled, reasons } = figures;
  const figure = (count: number, more: Filter): ReactNode =>
    count > 0 ? (
      <Link to={listPath({ ...filter, ...more })} className={`block py-3 ${LINK}`}>
        {formatNumber(count)}
      </Link>
    ) : (
      0
    );
  const note = (label: string, count: number, more: Filter): ReactNode => (
    <Link key={label} to={listPath({ ...filter, ...more })} className={`py-1 ${LINK}`}>
      {label} ({formatNumber(count)})
    </Link>
  );
  return (
    <tbody className="border-t">
      <tr>
        <th scope="row" className="min-w-16 text-left font-semibold wrap-anywhere">
          {name}
        </th>
        <td className="pl-2">{figure(offers, {})}</td>
        <td className="pl-2">{figure(won, { status: "accepted" })}</td>
        <td className={RATE}>{percent(won, offers)}</td>
        <td className="pl-2 whitespace-nowrap">{formatLira(Math.round(wonKurus / 100) * 100)}</td>
      </tr>
      {reasons.length + cancelled > 0 && (
        <tr>
          <td colSpan={5} className="pb-2 text-left text-caption text-muted">
            <div className="-mt-2 flex flex-wrap items-baseline gap-x-3">
              {reasons.length > 0 && <span>{t("admin:reports.lost")}:</span>}
              {reasons.map(({ reason, count }) =>
                note(t(`admin:outcomes.reasons.${reason}`), count, { lost: reason }),
              )}
              {cancelled > 0 && note(t("admin:reports.cancelled"), cancelled, { status: "cancelled" })}
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );
}

function Reasons({ figures: { reasons, lost }, filter }: Omit<Row, "name">): ReactNode {
  return (
    <section className="card p-4 pb-1 sm:px-6">
      <h2 className="heading mb-2 text-xl">{t("admin:reports.reasons")}</h2>
      <ul className="text-sm tabular-nums">
        {reasons.map(({ reason, count }) => (
          <li key={reason} className="border-t">
            <Link to={listPath({ ...filter, lost: reason })} className="flex gap-4 py-3 hover:text-accent">
              <span className="grow">{t(`admin:outcomes.reasons.${reason}`)}</span>{" "}
              <span className={LINK}>{formatNumber(count)}</span>{" "}
              <span className="w-12 shrink-0 text-right text-muted">{percent(count, lost)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
