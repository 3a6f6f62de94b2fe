import "~/locales/offer-texts.client";
import { clsx } from "clsx";
import { Bookmark, Check } from "lucide-react";
import type { ReactNode } from "react";
import { PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { t } from "~/locales/translate";
import { LinkField, ShareButtons } from "~/ui/share-buttons";
import { AreaTitle } from "./area-title";
import { DetailRows } from "./detail-rows";
import { ItemSummary } from "./item";
import type { ProgressView } from "./queries.server";
import { SellerContact } from "./seller-contact";

const MARKERS = {
  done: "border-success bg-success text-on-accent",
  current: "border-accent bg-accent text-on-accent",
  ahead: "border-field bg-surface text-muted",
};

export function ProgressPage({
  view,
  address,
  files,
}: {
  view: ProgressView;
  address: string;
  files: ReactNode;
}): ReactNode {
  const { title, text, stages, sections, details } = view;
  return (
    <div className="page-width pt-7 lg:pt-12">
      <PageMeta title={title} noindex />
      <PageTitle>{title}</PageTitle>
      <p className="mt-3 max-w-2xl text-muted">{text}</p>
      <div className="mt-6 grid items-start gap-4 *:min-w-0 lg:mt-9 lg:grid-cols-[1fr_22rem] lg:gap-6">
        <div className="space-y-4 empty:hidden lg:space-y-6">
          {stages.length > 0 && (
            <div className="card p-5 sm:p-7">
              <Stages stages={stages} />
              <div className="mt-5 flex flex-wrap items-center justify-between gap-3 rounded-lg bg-wash p-4">
                <p className="flex gap-3 text-sm">
                  <Bookmark size={20} className="text-accent" />
                  {t("offer:keepLink")}
                </p>
                <div className="flex min-w-0 grow items-center gap-3">
                  <LinkField address={address} label={t("offer:link")} className="min-w-0 flex-1" />
                  <ShareButtons address={address} title={t("offer:request")} isPrivate />
                </div>
              </div>
            </div>
          )}
          {sections.length + details.length > 0 && (
            <section className="card p-5 pb-2 sm:p-7 sm:pb-4">
              <h2 className="heading mb-4 text-2xl">{t("offer:request")}</h2>
              {sections.map(({ heading, items }, nth) => (
                <div key={nth}>
                  {heading && (
                    <div className="mt-4 mb-2">
                      <AreaTitle heading={heading} as="h3" />
                    </div>
                  )}
                  <ul>
                    {items.map((item, index) => (
                      <li key={index} className="flex justify-between gap-4 border-t py-3">
                        <ItemSummary item={item} />
                        <p className="text-sm leading-6 whitespace-nowrap">{item.quantity}</p>
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
              <DetailRows details={details} />
            </section>
          )}
        </div>
        <div className="space-y-4 lg:space-y-6">
          {files}
          <SellerContact />
        </div>
      </div>
    </div>
  );
}

function Stages({ stages }: Pick<ProgressView, "stages">): ReactNode {
  const reached = stages.findLastIndex(({ state }) => state !== "ahead");
  return (
    <ol className="grid grid-cols-3 text-center">
      {stages.map(({ label, time, state }, index) => (
        <li
          key={label}
          aria-current={index === reached ? "step" : undefined}
          className="relative min-[24rem]:px-1"
        >
          {index > 0 && (
            <span
              className={clsx(
                "absolute top-4.5 right-[calc(50%+1.625rem)] h-px w-[calc(100%-3.25rem)]",
                state === "ahead" ? "bg-line" : "bg-success",
              )}
            />
          )}
          <span
            aria-hidden
            className={clsx(
              "mx-auto mb-2.5 flex size-9 items-center justify-center rounded-full border text-sm font-semibold",
              MARKERS[state],
            )}
          >
            {state === "done" ? <Check size={18} /> : index + 1}
          </span>
          <p
            className={clsx(
              "text-xs min-[24rem]:text-sm",
              state === "ahead" ? "text-muted" : "font-semibold",
            )}
          >
            {label}
          </p>
          {time && <p className="text-xs leading-5 text-muted">{time}</p>}
        </li>
      ))}
    </ol>
  );
}
