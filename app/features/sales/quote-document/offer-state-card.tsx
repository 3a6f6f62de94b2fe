import "~/locales/offer-texts.client";
import { CircleCheck, CircleX, Clock, Download, FileText, History, PencilLine, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { AmendmentDifferences, AmendmentTotals } from "./amendment-parts";
import type { OfferState, Step } from "./offer-state";
import { OfferLink } from "./picks-form";
import type { OfferView } from "./queries.server";

const ICONS: Record<OfferState, ReactNode> = {
  open: <FileText size={22} className="text-accent" />,
  change: <PencilLine size={22} className="text-accent" />,
  expired: <Clock size={22} className="text-muted" />,
  accepted: <CircleCheck size={22} className="text-success" />,
  declined: <CircleX size={22} className="text-muted" />,
  withdrawn: <CircleX size={22} className="text-muted" />,
  cancelled: <CircleX size={22} className="text-muted" />,
  superseded: <History size={22} className="text-muted" />,
};

/** Where the offer stands, and what the buyer can do about it. */
export function OfferStateCard({ view, children }: { view: OfferView; children?: ReactNode }): ReactNode {
  const { token, path, paper, standing, title, text, notes, steps, amendment } = view;
  const link = (step: Step, className = ""): ReactNode =>
    steps.includes(step) && (
      <OfferLink
        view={view}
        to={href("/quotes/:token/:step", { token, step })}
        variant={step === "accept" || step === "renew" ? "primary" : "secondary"}
        className={className}
      >
        {t(`offer:${amendment ? "amendment." : ""}${step}.title`)}
      </OfferLink>
    );
  return (
    <div className="card p-5 print:hidden">
      <p className="heading flex items-center gap-2.5 text-2xl">
        {ICONS[standing]}
        {title}
      </p>
      <p className="mt-2 text-sm text-muted">{text}</p>
      {children}
      {amendment?.isShown && <AmendmentDifferences amendment={amendment} />}
      {amendment?.isShown && <AmendmentTotals amendment={amendment} />}
      {view.canPick && <p className="mt-2 text-sm">{t("offer:picks.hint")}</p>}
      {notes.map((note, index) => (
        <p key={index} className="mt-3 rounded-lg bg-wash p-3 text-sm whitespace-pre-line">
          {note}
        </p>
      ))}
      {steps.includes("accept") && (
        <div
          data-action-bar
          className="flex justify-between gap-3 border-t max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-20 max-lg:items-center max-lg:bg-surface max-lg:px-4 max-lg:py-3 lg:mt-4 lg:-mb-1.5 lg:flex-col lg:pt-4"
        >
          <p className="min-w-0">
            <span className="block text-xs text-muted lg:mb-1 lg:text-sm">{paper.total.label}</span>
            <span className="heading block text-xl lg:text-3xl">{paper.total.value}</span>
          </p>
          {link("accept", "shrink-0 max-sm:px-4")}
        </div>
      )}
      <div className="mt-4 flex flex-wrap gap-2.5 *:grow *:px-3">
        {standing === "superseded" && (
          <ButtonLink to={path} className="w-full">
            {t("offer:current")}
          </ButtonLink>
        )}
        {link("renew", "w-full")}
        {link("change")}
        {link("decline")}
        {amendment?.isShown && (
          <ButtonLink to={amendment.other.to} variant="secondary" className="w-full">
            {amendment.other.label}
          </ButtonLink>
        )}
        <OfferLink view={view} to={href("/quotes/:token/pdf", { token })} isDownload className="basis-2/5">
          <Download size={18} />
          {t("offer:pdf")}
        </OfferLink>
        <OfferLink view={view} to={href("/quotes/:token/xlsx", { token })} isDownload className="basis-2/5">
          <Sheet size={18} />
          {t("site:basket.schedule")}
        </OfferLink>
      </div>
    </div>
  );
}
