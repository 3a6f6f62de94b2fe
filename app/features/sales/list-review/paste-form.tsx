import { CircleAlert } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import type { Audience } from "~/features/sales/pasted-list/reading";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Fold } from "./fold";
import type { PasteScreen } from "./review";
import { ReviewList } from "./review-list";
import { SourceFields } from "./source-fields";

interface Props {
  screen: PasteScreen;
  audience: Audience;
  /** The panel then asks before it is left. */
  holdsEdits?: boolean;
  /** The seller's way back, and what it needs. It stands beside the main button. */
  children?: ReactNode;
}

export function headingOf({ review }: PasteScreen, audience: Audience): { title: string; text: string } {
  return review
    ? { title: t("paste:reviewTitle"), text: t("paste:reviewIntro") }
    : { title: t("paste:title"), text: t(`paste:intro.${audience}`) };
}

/** Its route's action answers with `takePasteStep`. */
export function PasteForm({ screen, audience, holdsEdits, children }: Props): ReactNode {
  const { list, review, errors, notice } = screen;
  const pendingStep = useNavigation().formData?.get("step");
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const form = ref.current;
    const first = (selector: string): HTMLElement | null | undefined =>
      form?.querySelector<HTMLElement>(selector);
    // After the router has scrolled to the top.
    const frame = requestAnimationFrame(() => (first("[aria-invalid]") ?? first("[tabindex='-1']"))?.focus());
    return () => cancelAnimationFrame(frame);
  }, [screen]);

  const readButton = (
    <Button
      name="step"
      value="read"
      variant={review ? "secondary" : "primary"}
      aria-busy={pendingStep === "read"}
    >
      {t(pendingStep === "read" ? "paste:reading" : review ? "paste:readAgain" : "paste:read")}
    </Button>
  );
  return (
    <Form
      key={review?.sealed}
      ref={ref}
      method="post"
      encType="multipart/form-data"
      data-edited={holdsEdits || undefined}
      className="max-w-4xl space-y-4"
      // Ignored rather than disabled, which would take the focus away.
      onSubmit={(event) => pendingStep && event.preventDefault()}
    >
      {errors[""] && (
        <p
          role="alert"
          tabIndex={-1}
          className="flex gap-3 rounded-lg border border-danger/50 bg-danger/5 p-4 text-sm"
        >
          <CircleAlert size={20} className="text-danger" />
          <span className="min-w-0">{errors[""]}</span>
        </p>
      )}
      {notice && (
        <output tabIndex={-1} className="block rounded-lg bg-wash p-4 text-sm">
          {notice}
        </output>
      )}
      {review ? (
        <>
          {/* Enter presses a form's first button. In a quantity it must not add a list that is half reviewed. */}
          <input type="submit" disabled hidden />
          <Fold
            className="card px-4 sm:px-6"
            label={
              <>
                {t(review.sheetName ? "paste:replace" : "paste:correct")}
                {review.sheetName && (
                  <span className="font-normal text-muted">
                    {" "}
                    · {t("paste:fromSheet", { name: review.sheetName })}
                  </span>
                )}
              </>
            }
          >
            <div className="space-y-4 pb-4 sm:pb-6">
              <SourceFields list={list} />
              {readButton}
            </div>
          </Fold>
          <input type="hidden" name="reading" value={review.sealed} />
          <ReviewList review={review} errors={errors}>
            {children}
            <Button name="step" value="add" aria-busy={pendingStep === "add"}>
              {t(pendingStep === "add" ? "paste:adding" : `paste:add.${audience}`)}
            </Button>
          </ReviewList>
        </>
      ) : (
        <div className="card space-y-5 p-4 sm:p-6">
          <SourceFields list={list} />
          <div className="flex gap-2 max-sm:*:grow">
            {readButton}
            {children}
          </div>
        </div>
      )}
    </Form>
  );
}
