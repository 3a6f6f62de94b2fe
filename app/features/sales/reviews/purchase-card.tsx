import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import type { Wording } from "~/lib/forms";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Thumbnail } from "~/ui/picture";
import { MAX_STARS } from "~/ui/stars";
import { InputField, MessageField, PrivacyLink } from "~/ui/visitor-form/fields";
import { SendButton, useVisitorForm, VisitorForm } from "~/ui/visitor-form/visitor-form";
import type { Purchase } from "./queries.server";
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH, reviewFormName } from "./review";
import { ReviewBody } from "./review-body";

interface Props {
  purchase: Purchase;
  action: string;
  notice: Wording;
  /** The name that this customer chose for another review. */
  knownName: string | undefined;
}

export function PurchaseCard({ purchase, action, notice, knownName }: Props): ReactNode {
  const { productId, name, detail, picture, review } = purchase;
  return (
    <li id={cardAnchor(productId)} className="card scroll-mt-32 p-4 sm:p-6">
      <div className="mb-4 flex items-center gap-4">
        <Thumbnail picture={picture} className="size-18" />
        <div className="min-w-0 wrap-anywhere">
          <h2 className="font-semibold sm:text-lg">{name}</h2>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-caption text-muted">
            {detail}
            {review && (
              <Badge tone="success">
                {t(`site:reviews.${review.isPublished ? "published" : "received"}`)}
              </Badge>
            )}
          </p>
        </div>
      </div>
      {review ? (
        <ReviewBody review={review} />
      ) : (
        <VisitorForm
          name={reviewFormName(productId)}
          action={action}
          sealedWording={notice.sealed}
          className="grid scroll-mt-56 gap-4"
        >
          <input type="hidden" name="product" value={productId} />
          <StarsField />
          <MessageField
            name="text"
            label={t("site:reviews.fields.text")}
            rows={3}
            maxLength={MAX_TEXT_LENGTH}
          />
          <InputField
            name="name"
            label={t("site:reviews.fields.name")}
            placeholder={t("site:reviews.namePlaceholder")}
            defaultValue={knownName}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
            required
          />
          <p className="text-caption text-muted">
            {notice.text} <PrivacyLink />
          </p>
          <SendButton className="sm:justify-self-start">{t("site:reviews.send")}</SendButton>
        </VisitorForm>
      )}
    </li>
  );
}

/** Radio buttons. CSS fills the stars up to the chosen one, so that it needs no JavaScript. */
function StarsField(): ReactNode {
  const { form, values, errors } = useVisitorForm();
  const errorId = errors.stars && `${form}-stars-error`;
  return (
    <fieldset role="radiogroup" aria-required aria-describedby={errorId}>
      <legend className="field-label mb-0" data-required>
        {t("site:reviews.fields.stars")}
      </legend>
      <div className="-ml-1.5 flex">
        {Array.from({ length: MAX_STARS }, (_, index) => String(index + 1)).map((stars) => (
          <span
            key={stars}
            className="relative flex size-11 items-center justify-center fill-transparent text-field hover:text-accent has-checked:fill-accent has-checked:text-accent has-[~*_:checked]:fill-accent has-[~*_:checked]:text-accent"
          >
            <Star size={32} className="fill-inherit" />
            <input
              type="radio"
              name="stars"
              value={stars}
              defaultChecked={values.stars === stars}
              aria-label={t("site:reviews.stars", { stars })}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg forced-colors:appearance-auto"
            />
          </span>
        ))}
      </div>
      {errorId && (
        <p id={errorId} className="text-caption font-medium text-danger">
          {errors.stars}
        </p>
      )}
    </fieldset>
  );
}
