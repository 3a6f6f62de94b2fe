import { Undo2 } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useFetcher } from "react-router";
import { quantityText } from "~/features/sales/quotes/units";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { own } from "~/ui/own";
import { lineAnchor, nameWithChoice, type RemovedLine } from "./basket";
import type { BasketReply } from "./edits";

export function RemovedRow({ line }: { line: RemovedLine }): ReactNode {
  const name = nameWithChoice(line);
  return (
    <li id={lineAnchor(line.id)} className="flex items-center gap-4 border-b py-2.5 text-sm">
      <p className="min-w-0 flex-1 text-muted">
        <span className="block font-medium wrap-anywhere">{own(name)}</span>
        {t("areas:removed", { amount: quantityText(line.quantity, line.unit) })}
      </p>
      <button
        name="restore"
        value={line.id}
        aria-label={`${t("site:basket.restore")}: ${name}`}
        className="link flex min-h-11 shrink-0 items-center gap-1.5 font-medium"
      >
        <Undo2 size={16} />
        {t("site:basket.restore")}
      </button>
    </li>
  );
}

/** What an emptied basket held. */
export function RemovedLines({ lines }: { lines: RemovedLine[] }): ReactNode {
  const fetcher = useFetcher<BasketReply | null>();
  // A long basket is emptied from its far end.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <fetcher.Form method="post" className="mt-4">
      <p role="alert" className="text-sm font-medium text-danger">
        {fetcher.data?.errors[""]}
      </p>
      {lines.length > 1 && (
        <Button name="intent" value="restore" variant="secondary" className="my-2 max-sm:w-full">
          {t("site:basket.restoreAll")}
        </Button>
      )}
      <ul>
        {lines.map((line) => (
          <RemovedRow key={line.id} line={line} />
        ))}
      </ul>
    </fetcher.Form>
  );
}
