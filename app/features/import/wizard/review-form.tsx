import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import type { SelectOption } from "~/ui/select";
import { ChoicesCard } from "./choices-card";
import { Questions } from "./questions";
import { Counts, Lists, Notes } from "./report";
import { needsPriceKind, productsToWrite, type Review } from "./review";
import { SpecificationsCard } from "./specifications-card";
import type { EntryPage } from "./store.server";

interface Props {
  review: Review;
  page: EntryPage | null;
  columnOptions: SelectOption[];
}

export function ReviewForm({ review, page, columnOptions }: Props): ReactNode {
  const isSending = useNavigation().formMethod !== undefined;
  const { problem, vatQuestion, counts, hasOpenCodes, missingRates = [] } = review;
  const isPreviewed = !problem && !needsPriceKind(review);
  const total = productsToWrite(review);
  // Bad rows come first, so that a phone shows them with the choice to skip them.
  const hasProblems = counts.refused > 0;
  const listsLead = hasProblems || counts.large + counts.recoded + counts.edited > 0;
  // A button that previews comes first in the form, so Enter never applies.
  return (
    <Form method="post" aria-busy={isSending} onSubmit={(event) => isSending && event.preventDefault()}>
      <div className="mb-4 empty:hidden">
        {problem && (
          <Callout tone="error" title={problem}>
            <p>
              {t(review.sheetNames.length > 1 ? "admin:imports.chooseSheet" : "admin:imports.mendColumns")}
            </p>
          </Callout>
        )}
        {!problem && !isPreviewed && (
          <Callout tone="info" title={vatQuestion ?? ""}>
            <p>{t("admin:imports.askPrices")}</p>
          </Callout>
        )}
        {missingRates.length > 0 && (
          <Callout tone="attention" title={t("admin:imports.noRate.title")}>
            <p>{t("admin:imports.noRate.text")}</p>
            <div className="flex flex-wrap gap-2 pt-1">
              {missingRates.map((currency) => (
                <a
                  key={currency}
                  href={href("/admin/rates/:currency", { currency })}
                  target="_blank"
                  className={buttonClass("primary")}
                >
                  {t("admin:imports.noRate.enter", { currency })}
                </a>
              ))}
              <Button name="intent" value="preview" formNoValidate variant="secondary">
                {t("admin:imports.noRate.again")}
              </Button>
            </div>
          </Callout>
        )}
        {isPreviewed && total === 0 && !hasOpenCodes && missingRates.length === 0 && (
          <Callout
            tone="info"
            title={t(hasProblems ? "admin:imports.nothing.invalidTitle" : "admin:imports.nothing.title")}
          >
            <p>
              {t(`admin:imports.nothing.${hasProblems ? "invalid" : counts.edited > 0 ? "kept" : "same"}`)}
            </p>
          </Callout>
        )}
      </div>
      <Questions key={JSON.stringify(review.choices)} review={review} />
      {isPreviewed && <Counts review={review} tense="planned" />}
      <SpecificationsCard key={JSON.stringify([review.offers, review.sheetName])} review={review} />
      <div className={isPreviewed ? "grid items-start gap-4 xl:grid-cols-[24rem_1fr]" : "max-w-xl"}>
        <ChoicesCard
          key={JSON.stringify([review.choices, review.sheetName])}
          review={review}
          columnOptions={columnOptions}
        />
        {isPreviewed && (
          <div className={clsx("flex min-w-0 flex-col gap-4", listsLead && "max-xl:order-first")}>
            {!listsLead && <Notes review={review} />}
            {page && <Lists review={review} page={page} tense="planned" />}
            {listsLead && <Notes review={review} />}
          </div>
        )}
      </div>
      {total > 0 && !hasOpenCodes && (
        <div
          data-save
          className="card sticky bottom-2 mt-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-1 px-4 py-3 text-sm shadow-lg"
        >
          <div className="flex flex-wrap gap-x-6">
            {hasProblems && (
              <label className="flex min-h-11 cursor-pointer items-center gap-3">
                <input type="checkbox" name="skip_invalid" />
                {t("admin:imports.skipInvalid", { total: formatNumber(counts.refused) })}
              </label>
            )}
            {counts.large > 0 && (
              <label key={review.largeChangesKey} className="flex min-h-11 cursor-pointer items-center gap-3">
                <input type="checkbox" name="allow_large_changes" value={review.largeChangesKey} required />
                {t("admin:imports.allowLarge", { total: formatNumber(counts.large) })}
              </label>
            )}
            {counts.refused + counts.large === 0 && (
              <p className="text-muted max-sm:hidden">{t("admin:imports.canUndo")}</p>
            )}
          </div>
          <Button name="intent" value="apply" className="max-sm:w-full">
            {t("admin:imports.apply", { total: formatNumber(total) })}
          </Button>
        </div>
      )}
    </Form>
  );
}
