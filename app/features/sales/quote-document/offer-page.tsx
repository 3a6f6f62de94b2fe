import "~/locales/offer-texts.client";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { PageMeta } from "~/features/content/seo/page-meta";
import { t } from "~/locales/translate";
import { AmendmentNotice } from "./amendment-parts";
import { DocumentSheet } from "./document-sheet";
import { OfferStateCard } from "./offer-state-card";
import { PicksForm } from "./picks-form";
import type { OfferView } from "./queries.server";
import { SellerContact } from "./seller-contact";

/** `children` go above the document. */
export function OfferPage({
  view,
  files,
  progress,
  payment,
  children,
}: {
  view: OfferView;
  files: ReactNode;
  /** Of an order: where it stands, and what is left to pay. */
  progress?: ReactNode;
  payment?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const name = `${view.paper.title} ${view.paper.number}`;
  return (
    <div className="page-width grid items-start gap-4 pt-4 *:min-w-0 lg:grid-cols-[1fr_21rem] lg:grid-rows-[auto_1fr] lg:gap-x-6 lg:pt-10 print:block print:pt-0">
      <PageMeta title={name} noindex />
      <div className="space-y-4 lg:col-start-2">
        {view.amendment?.notice && <AmendmentNotice amendment={view.amendment} />}
        <OfferStateCard view={view}>{progress}</OfferStateCard>
        {payment}
      </div>
      <div className="space-y-4 lg:col-start-1 lg:row-span-2 lg:row-start-1">
        {children}
        {view.canPick ? (
          <PicksForm key={view.revision} view={view}>
            <DocumentSheet paper={view.paper} canPick />
          </PicksForm>
        ) : (
          <DocumentSheet paper={view.paper} />
        )}
      </div>
      <div className="space-y-4 print:hidden">
        {files}
        {view.revisions.length > 1 && <Revisions view={view} />}
        <SellerContact message={name} />
        <p className="px-1 text-caption text-muted">{t("offer:keepLink")}</p>
      </div>
    </div>
  );
}

function Revisions({ view }: { view: OfferView }): ReactNode {
  const title = t("offer:revisions");
  return (
    <nav aria-label={title} className="card p-5 pb-3 text-sm">
      <h2 className="heading mb-2 text-xl">{title}</h2>
      {view.revisions.map(({ revision, date, isCurrent }) => (
        <Link
          key={revision}
          to={isCurrent ? view.path : `${view.path}?revision=${revision}`}
          aria-current={revision === view.revision ? "page" : undefined}
          className="-mx-2 flex min-h-11 items-center justify-between gap-4 rounded-lg px-2 hover:text-accent aria-[current]:bg-wash aria-[current]:font-semibold"
        >
          {t("offer:revision", { revision })}
          <span className="font-normal text-muted">{date}</span>
        </Link>
      ))}
    </nav>
  );
}
