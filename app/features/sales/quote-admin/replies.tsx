import type { ReactNode } from "react";
import type { Reply } from "~/features/sales/quotes/quote";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";

const TONES = { accepted: "success", declined: "info", change: "attention" } as const;

/** Oldest first. Change requests stop asking for attention once a final answer follows them. */
export function Replies({ replies }: { replies: Reply[] }): ReactNode {
  const isOpen = replies.at(-1)?.answer === "change";
  return replies.map(({ answer, note, at, picks }, index) => (
    <Callout
      key={index}
      tone={answer === "change" && !isOpen ? "info" : TONES[answer]}
      title={t(`admin:quotes.details.answers.${answer}`)}
    >
      {note && <p className="whitespace-pre-wrap">{note}</p>}
      {picks && (
        <div>
          <p className="font-medium">{t("admin:quotes.details.picks")}</p>
          <ul className="list-disc pl-5 wrap-anywhere">
            {picks.map(({ place, label }) => (
              <li key={place}>{label}</li>
            ))}
          </ul>
        </div>
      )}
      <p className="text-caption text-muted">{formatDateTime(at)}</p>
    </Callout>
  ));
}
