import "~/locales/offer-texts.client";
import { useEffect, useRef, type ReactNode } from "react";
import { useNavigation, useSubmit } from "react-router";
import { t } from "~/locales/translate";
import { Button, buttonClass, ButtonLink } from "~/ui/button";
import { PICKS_FORM, queryOf } from "./picks";
import type { OfferView } from "./queries.server";

const TOTAL = "picked-total";

/** Picks live in the address until they are accepted, and the server does the sums. */
export function PicksForm({ view, children }: { view: OfferView; children: ReactNode }): ReactNode {
  const { path, revision, paper, picks } = view;
  const ref = useRef<HTMLFormElement>(null);
  const submit = useSubmit();
  const isIdle = useNavigation().state === "idle";
  const shown = picks.join();
  // After "back" or a lost connection, the ticks return to those that the total counts.
  useEffect(() => {
    if (isIdle) ref.current?.reset();
  }, [isIdle, shown]);
  return (
    <form
      ref={ref}
      id={PICKS_FORM}
      action={path}
      autoComplete="off"
      // Not onChange: React does not see a reset, and would miss the same tick made again.
      onInput={({ currentTarget }) => void submit(currentTarget, { replace: true, preventScrollReset: true })}
      onSubmit={(event) => {
        const { submitter } = event.nativeEvent;
        if (!(submitter instanceof HTMLButtonElement) || submitter.dataset.download) return;
        event.preventDefault();
        void submit(submitter, { preventScrollReset: true });
      }}
    >
      <input type="hidden" name="revision" value={revision} />
      {children}
      <div
        id={TOTAL}
        className="card mt-4 flex scroll-mt-[50vh] flex-wrap items-center justify-between gap-x-6 gap-y-2 border-ink px-5 py-3 lg:sticky lg:bottom-4 lg:shadow-lg print:hidden"
      >
        <p
          aria-live="polite"
          aria-busy={!isIdle}
          className="flex grow flex-wrap items-baseline justify-between gap-x-4 aria-busy:opacity-50"
        >
          <span className="text-sm">{t("offer:picks.total")}</span>{" "}
          <span className="heading text-2xl">{paper.total.value}</span>
        </p>
        <Button variant="secondary" formAction={`${path}#${TOTAL}`} className="max-sm:w-full scripted:hidden">
          {t("offer:picks.update")}
        </Button>
      </div>
    </form>
  );
}

interface LinkProps {
  view: OfferView;
  to: string;
  variant?: "primary" | "secondary";
  isDownload?: boolean;
  className?: string;
  children: ReactNode;
}

/** Leads to a step or a file of the revision on the page, with what is ticked there. */
export function OfferLink({
  view,
  to,
  variant = "secondary",
  isDownload,
  className,
  children,
}: LinkProps): ReactNode {
  if (view.canPick) {
    return (
      <Button
        form={PICKS_FORM}
        formAction={to}
        data-download={isDownload}
        variant={variant}
        className={className}
      >
        {children}
      </Button>
    );
  }
  return isDownload ? (
    <a href={to + queryOf(view)} className={buttonClass(variant, className)}>
      {children}
    </a>
  ) : (
    <ButtonLink to={to + queryOf(view)} preventScrollReset variant={variant} className={className}>
      {children}
    </ButtonLink>
  );
}
