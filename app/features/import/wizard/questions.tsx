import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { LATER_EDIT_ANSWERS, NEW_CODE_ANSWERS } from "~/features/import/spreadsheet/questions";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { ChoiceRow, Fold, Radios } from "./choice-controls";
import type { ListName, Review } from "./review";
import { ShapeQuestion } from "./shape-question";

/** Renders nothing when the file raises no questions. */
export function Questions({ review }: { review: Review }): ReactNode {
  const { counts, choices, hasOpenCodes } = review;
  return (
    <div className="mb-4 space-y-4 empty:hidden">
      {review.shape && (
        <ShapeQuestion shape={review.shape}>
          <Refresh isPrimary={false} />
        </ShapeQuestion>
      )}
      {counts.large > 0 && <Question list="large" review={review} isOpen />}
      {counts.recoded > 0 && (
        <Question list="recoded" review={review} isOpen={hasOpenCodes}>
          <NewCodes review={review} />
          <Refresh isPrimary={hasOpenCodes} />
        </Question>
      )}
      {counts.edited > 0 && (
        <Question list="edited" review={review} isOpen={choices.laterEdits === "overwrite"}>
          <Radios
            name="later_edits"
            legend={t("admin:imports.questions.edited.legend")}
            options={LATER_EDIT_ANSWERS.map((value) => ({
              value,
              label: t(`admin:imports.questions.edited.${value}`),
            }))}
            chosen={choices.laterEdits ?? "keep"}
          />
          <Refresh isPrimary={false} />
        </Question>
      )}
    </div>
  );
}

interface QuestionProps {
  list: Extract<ListName, "large" | "recoded" | "edited">;
  review: Review;
  isOpen: boolean;
  children?: ReactNode;
}

function Question({ list, review, isOpen, children }: QuestionProps): ReactNode {
  return (
    <Callout
      tone={isOpen ? "attention" : "info"}
      title={t(`admin:imports.questions.${list}.title`, { total: formatNumber(review.counts[list]) })}
    >
      <p>
        {t(`admin:imports.questions.${list}.text`)}{" "}
        <Link to={`?list=${list}#lists`} className="link font-medium">
          {t("admin:imports.questions.show")}
        </Link>
      </p>
      {children && <div className="max-w-xl space-y-3 pt-2">{children}</div>}
    </Callout>
  );
}

function NewCodes({ review: { newCodes, choices } }: { review: Review }): ReactNode {
  const options = NEW_CODE_ANSWERS.map((value) => ({
    value,
    label: t(`admin:imports.questions.recoded.${value}`),
  }));
  const byRow = choices.newCodes?.rows ?? {};
  return (
    <>
      <Radios
        name="new_codes"
        legend={t("admin:imports.questions.recoded.legend")}
        options={options}
        chosen={choices.newCodes?.all}
      />
      {newCodes.length > 1 && (
        <Fold
          title={t("admin:imports.questions.recoded.oneByOne")}
          summary={newCodes.map(({ name }) => name).join(", ")}
          isOpen={Object.keys(byRow).length > 0}
        >
          {newCodes.map(({ row, name, stored, inSheet }) => (
            <ChoiceRow
              key={row}
              id={`new-code-${row}`}
              label={name}
              isWordy
              hint={`${stored} → ${inSheet}`}
              name={`new_code.${row}`}
              defaultValue={byRow[row] ?? ""}
              options={[{ value: "", label: t("admin:imports.questions.recoded.asAbove") }, ...options]}
            />
          ))}
        </Fold>
      )}
    </>
  );
}

function Refresh({ isPrimary }: { isPrimary: boolean }): ReactNode {
  return (
    <Button name="intent" value="preview" formNoValidate variant={isPrimary ? "primary" : "secondary"}>
      <RefreshCw size={16} />
      {t("admin:imports.questions.refresh")}
    </Button>
  );
}
