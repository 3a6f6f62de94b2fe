import { RefreshCw, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "react-router";
import { SPECIFICATION_KINDS, SPECIFICATION_LIMITS } from "~/features/catalogue/specifications/specification";
import type { SheetTitle } from "~/features/import/spreadsheet/read.server";
import type { SpecificationOffer } from "~/features/import/spreadsheet/structure/specification-offers.server";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Select } from "~/ui/select";
import { Fold } from "./choice-controls";
import { isShopExport, needsPriceKind, type Review } from "./review";

/** A list with this many columns to spare was probably written with its specifications. */
const SEVERAL = 3;

/** Renders nothing when every column is read as something else. */
export function SpecificationsCard({ review }: { review: Review }): ReactNode {
  const { offers, titles, problem } = review;
  const [isBrowsingLists] = useState(useLocation().search !== "");
  const taken = offers.filter(({ isTaken }) => isTaken);
  const free = offers.filter(({ isTaken, risk }) => !isTaken && risk !== "cost");
  if (taken.length === 0 && (problem || free.length === 0)) return null;

  // On a phone an open card would push a question or the bad rows out of sight.
  const mayLead = !isShopExport(review) && !needsPriceKind(review) && review.counts.refused === 0;
  const needsLook =
    taken.some(({ column, risk }) => !column.isStored || risk) ||
    (taken.length === 0 && mayLead && free.filter(({ risk }) => !risk).length >= SEVERAL);
  const named = taken.length > 0 ? taken : free;
  return (
    <section aria-label={t("admin:imports.specifications.title")} className="card mb-4 p-4">
      <Fold
        title={t("admin:imports.specifications.title")}
        summary={t(`admin:imports.specifications.${taken.length > 0 ? "taken" : "free"}`, {
          total: named.length,
          names: named.map(({ position }) => labelOf(titles, position)).join(", "),
        })}
        isOpen={Boolean(problem) || (needsLook && !isBrowsingLists)}
      >
        <p className="mt-3 text-sm">
          {t("admin:imports.specifications.text")}{" "}
          <strong className="font-semibold">{t("admin:imports.specifications.isPublic")}</strong>
        </p>
        <ul className="mt-3 mb-4 divide-y border-y text-sm">
          {offers.map((offer) => (
            <Offer key={offer.position} offer={offer} titles={titles} />
          ))}
        </ul>
        <Button name="intent" value="preview" formNoValidate variant="secondary" className="max-sm:w-full">
          <RefreshCw size={16} />
          {t("admin:imports.specifications.refresh")}
        </Button>
      </Fold>
    </section>
  );
}

function labelOf(titles: SheetTitle[], position: number): string {
  return titles[position]?.title || t("admin:imports.choices.untitled", { number: position + 1 });
}

function Offer({ offer, titles }: { offer: SpecificationOffer; titles: SheetTitle[] }): ReactNode {
  const { position, isTaken, column, risk } = offer;
  const id = `specification-${position}`;
  const label = labelOf(titles, position);
  const isBarred = risk === "cost" && !isTaken;
  return (
    <li className="group/offer grid items-center gap-x-6 lg:grid-cols-2">
      <div className="relative isolate flex min-w-0 items-start gap-3 py-2.5">
        <input
          type="checkbox"
          id={id}
          name="specification"
          value={position}
          defaultChecked={isTaken}
          disabled={isBarred}
          aria-describedby={`${id}-hint`}
          className="z-10 mt-0.5 shrink-0"
        />
        <div className="min-w-0">
          <label htmlFor={id} className="font-medium wrap-anywhere after:absolute after:inset-0">
            <span className="sr-only">{t("admin:imports.specifications.take")} </span>
            {label}
          </label>
          <div id={`${id}-hint`} className="text-caption">
            <p className="truncate text-muted">{titles[position]?.examples.join(" · ")}</p>
            {risk && (
              <p className="mt-0.5 flex gap-1.5 text-accent">
                <TriangleAlert size={14} className="mt-0.5 shrink-0" />
                {t(`admin:imports.specifications.${risk}`)}
              </p>
            )}
          </div>
        </div>
      </div>
      {!isBarred && (
        <fieldset className="group/kind hidden min-w-0 flex-wrap items-end gap-2 pb-3 group-has-[input:checked]/offer:flex max-lg:pl-8 lg:pt-2">
          <legend className="sr-only">{label}</legend>
          <label className="min-w-0 grow basis-full sm:basis-40">
            <Caption>{t("admin:imports.specifications.name")}</Caption>
            <TextInput
              name={`specification_name.${position}`}
              value={column.name}
              max={SPECIFICATION_LIMITS.name}
            />
          </label>
          {column.isStored ? (
            <p className="text-caption text-muted sm:flex sm:min-h-11 sm:basis-64 sm:items-center">
              {t("admin:imports.specifications.stored", {
                kind: [t(`admin:specifications.kinds.${column.kind}`), column.unit]
                  .filter(Boolean)
                  .join(", "),
              })}
            </p>
          ) : (
            <div className="flex basis-full gap-2 sm:basis-64">
              <div className="min-w-0 grow">
                <label htmlFor={`${id}-kind`}>
                  <Caption>{t("admin:imports.specifications.kind")}</Caption>
                </label>
                <Select
                  id={`${id}-kind`}
                  name={`specification_kind.${position}`}
                  defaultValue={column.kind}
                  options={SPECIFICATION_KINDS.map((value) => ({
                    value,
                    label: t(`admin:specifications.kinds.${value}`),
                  }))}
                />
              </div>
              <label className="hidden w-24 shrink-0 group-has-[[value=number]:checked]/kind:block">
                <Caption>{t("admin:imports.specifications.unit")}</Caption>
                <TextInput
                  name={`specification_unit.${position}`}
                  value={column.unit}
                  max={SPECIFICATION_LIMITS.unit}
                />
              </label>
            </div>
          )}
        </fieldset>
      )}
    </li>
  );
}

function Caption({ children }: { children: ReactNode }): ReactNode {
  return <span className="mb-1 block text-caption text-muted">{children}</span>;
}

function TextInput({ name, value, max }: { name: string; value: string; max: number }): ReactNode {
  return (
    <input
      type="text"
      name={name}
      defaultValue={value}
      maxLength={max}
      autoComplete="off"
      className="control"
    />
  );
}
