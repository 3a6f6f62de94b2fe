import type { ReactNode } from "react";
import { BrandMark } from "~/features/settings/brand-mark";
import { DetailRows } from "./detail-rows";
import type { QuoteDocument } from "./document";
import { SECTION_TITLE, Signatures, Summary } from "./document-parts";
import { DocumentTable } from "./document-table";

export function DocumentSheet({
  paper,
  canPick = false,
}: {
  paper: QuoteDocument;
  canPick?: boolean;
}): ReactNode {
  const {
    title,
    number,
    marks,
    brand,
    logo,
    seller,
    customer,
    salesperson,
    dates,
    notice,
    termsLabel,
    terms,
  } = paper;
  return (
    <article className="card p-5 [print-color-adjust:exact] sm:p-8 xl:p-12 print:border-0 print:p-0">
      <div className="flex justify-between gap-x-8 gap-y-5 border-b border-ink pb-5 max-sm:flex-col sm:items-center sm:pb-7 print:pb-4">
        <BrandMark name={brand} logo={logo} ground="page" nameClassName="text-xl sm:text-[1.75rem]" />
        <h1 className="shrink-0 sm:text-right">
          <span className="heading block text-[2rem] sm:text-4xl">{title}</span>{" "}
          <span className="mt-1.5 block font-semibold text-accent">{number}</span>
        </h1>
      </div>
      {marks.map(({ word, text }) => (
        <p
          key={word}
          className="mt-4 flex gap-x-4 rounded-lg border border-accent bg-accent/5 px-4 py-3 text-sm max-sm:flex-col sm:items-center"
        >
          <strong className="text-base font-semibold tracking-widest text-accent">{word}</strong> {text}
        </p>
      ))}
      <div className="my-7 grid gap-x-8 gap-y-6 text-sm *:min-w-0 sm:grid-cols-[1fr_1fr_auto] sm:pb-2 print:my-4 print:text-xs">
        {[seller, customer].map(({ label, name, lines }) => (
          <div key={label}>
            <h2 className="eyebrow mb-2">{label}</h2>
            <p className="own-direction mb-0.5 text-body font-semibold">{name}</p>
            <p className="own-direction leading-relaxed whitespace-pre-line text-muted">{lines.join("\n")}</p>
          </div>
        ))}
        <dl className="grid content-start gap-4 max-sm:grid-cols-2 sm:text-right">
          {dates.map(({ label, value }) => (
            <div key={label}>
              <dt className="text-muted">{label}</dt>
              <dd className="mt-0.5 font-semibold">{value}</dd>
            </div>
          ))}
          {salesperson && (
            <div className="max-sm:col-span-2 sm:max-w-44">
              <dt className="text-muted">{salesperson.label}</dt>
              <dd className="mt-0.5 font-semibold wrap-anywhere">{salesperson.name}</dd>
              <dd>{salesperson.lines}</dd>
            </div>
          )}
        </dl>
      </div>
      {notice && (
        <p className="mb-6 rounded-lg bg-wash px-4 py-3 text-sm print:mb-3 print:text-xs">{notice}</p>
      )}
      <DocumentTable paper={paper} canPick={canPick} />
      <Summary summary={paper.summary} />
      {terms.length > 0 && (
        <section className="mt-9 -mb-3 print:mt-5">
          <h2 className={SECTION_TITLE}>{termsLabel}</h2>
          <DetailRows details={terms} />
        </section>
      )}
      <Signatures signatures={paper.signatures} />
    </article>
  );
}
