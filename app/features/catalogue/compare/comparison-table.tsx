import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import { Thumbnail } from "~/ui/picture";
import { Swatch } from "~/ui/swatch";
import type { ComparedRow, Comparison } from "./comparison";

/** A row's label has a line of its own, which leaves a phone's whole width to the products. */
const ROW = "grid gap-x-2 md:grid-cols-4 md:gap-x-6 md:px-0 md:*:px-3";
const COLUMNS = ["", "grid-cols-1 px-4", "grid-cols-2 px-4", "grid-cols-3 px-4", "grid-cols-4 px-2"];

export function ComparisonTable({ products, rows }: Pick<Comparison, "products" | "rows">): ReactNode {
  const total = rows.filter(({ differs }) => differs).length;
  const row = clsx(ROW, COLUMNS[products.length]);
  return (
    <section className="mt-10 lg:mt-14">
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="heading text-[1.75rem]">{t("compare:details")}</h2>
        {products.length > 1 && (
          <p className="text-sm text-muted">
            {total > 0 ? t("compare:differences", { total }) : t("compare:noDifferences")}
          </p>
        )}
      </div>
      <table
        className={clsx(
          "block text-left wrap-anywhere max-md:-mx-4 sm:text-sm",
          products.length > 2 ? "text-xs" : "text-sm",
        )}
      >
        <thead className="sticky top-15 z-10 block border-b bg-page lg:top-19 print:static">
          <tr className={clsx(row, "py-2")}>
            <th scope="col" className="sr-only">
              {t("compare:details")}
            </th>
            {products.map(({ id, name, cover }) => (
              <th
                key={id}
                scope="col"
                className="flex min-w-0 gap-x-3 gap-y-1 font-semibold max-md:flex-col md:items-center"
              >
                <Thumbnail picture={cover} className="size-10" />
                <span className="line-clamp-2">{own(name)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="block">
          {rows.map(({ label, cells, differs }, index) => (
            <tr
              key={index}
              className={clsx(row, "break-inside-avoid border-b py-2.5", differs && "bg-surface")}
            >
              <th scope="row" className="col-span-full mb-1 text-caption font-medium text-muted">
                {own(label)}{" "}
                {differs && (
                  <span className="ml-1 rounded-full border border-accent/50 px-2 text-xs whitespace-nowrap text-accent">
                    {t("compare:differs")}
                  </span>
                )}
              </th>
              {cells.map((cell, nth) => (
                <td key={nth} className="min-w-0">
                  <Cell {...cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ items, more }: ComparedRow["cells"][number]): ReactNode {
  if (items.length === 0)
    return (
      <p className="relative text-muted">
        <span aria-hidden>—</span>
        <span className="sr-only">{t("compare:blank")}</span>
      </p>
    );
  return (
    <>
      {items.map(({ text, swatch, photo }, index) => (
        <p key={index} className="flex items-baseline gap-1.5">
          {swatch && <Swatch color={swatch} photo={photo} className="size-3.5 shrink-0 translate-y-0.5" />}
          <span className="min-w-0">{own(text)}</span>
        </p>
      ))}
      {more > 0 && <p className="text-muted">{t("compare:more", { total: more })}</p>}
    </>
  );
}
