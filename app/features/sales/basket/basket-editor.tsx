import { Link2, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { totalsOf } from "~/features/sales/quotes/totals";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";
import { useHydrated } from "~/ui/use-hydrated";
import {
  choosingPath,
  EDITOR_FORM_ID,
  onOffer,
  parseQuantity,
  quantityProblem,
  type BasketLine,
  type RemovedLine,
} from "./basket";
import { SummaryCard, TWO_COLUMNS } from "./layout";
import { LineEditor } from "./line-editor";
import { listMessage } from "./message";
import { nearBreaks, shortfalls, withBreaks } from "./product-quantities";
import { RemovedRow } from "./removed-lines";
import { TotalsList } from "./totals-list";
import { useBasketForm } from "./use-basket-form";

interface Props {
  saved: BasketLine[];
  removed: RemovedLine[];
  /** The line whose options the address asks for. */
  openId: number | null;
}

/** One form holds every line and button, so whichever is pressed saves all that was typed. */
export function BasketEditor({ saved, removed, openId }: Props): ReactNode {
  const { form, edits, moves, reply, isSaved, onEdit } = useBasketForm(saved);
  const lines = saved.filter(({ id }) => moves[id] !== "remove");
  const rows = [...saved, ...removed].sort((a, b) => a.id - b.id);
  const asTyped = withBreaks(
    lines.map((line) => {
      const quantity = parseQuantity(edits[line.id]?.quantity ?? "");
      return quantity === null || quantityProblem(quantity, line.minQuantity) ? line : { ...line, quantity };
    }),
  );
  // Not as typed: "4" on the way to "40" is no fault.
  const shortfallOf = shortfalls(lines);
  const nearBreakOf = nearBreaks(asTyped);
  const { lineKurus, totalKurus } = totalsOf(asTyped);

  return (
    <form
      id={EDITOR_FORM_ID}
      method="post"
      // Without it, a save that falls due during a navigation would be posted to the next page.
      action={openId ? choosingPath(openId) : href("/quote")}
      noValidate
      tabIndex={-1}
      className={`${TWO_COLUMNS} aria-busy:**:[[name=intent]]:opacity-60`}
      {...form}
    >
      {/* Enter presses a form's first button, which would otherwise remove a line. */}
      <button tabIndex={-1} aria-hidden className="sr-only">
        {t("site:basket.update")}
      </button>
      {Object.entries(moves).map(([id, move]) => (
        <input key={id} type="hidden" name={move} value={id} />
      ))}
      <div className="min-w-0">
        {reply?.errors[""] && (
          <p
            role="alert"
            tabIndex={-1}
            className="sticky top-17 z-10 mt-2 rounded-lg border border-danger bg-surface p-3 text-sm font-medium text-danger lg:top-21"
          >
            {reply.errors[""]}
          </p>
        )}
        <ul>
          {rows.map((row) => {
            const index = lines.findIndex(({ id }) => id === row.id);
            const line = lines[index];
            return line ? (
              <LineEditor
                key={line.id}
                line={line}
                unitKurus={asTyped[index]?.unitKurus ?? null}
                kurus={lineKurus[index] ?? null}
                shortfall={shortfallOf.get(line.id)}
                nearBreak={nearBreakOf.get(line.id)}
                isOpened={line.id === openId}
                edit={edits[line.id]}
                errors={reply?.lineErrors?.[line.id]}
                onEdit={onEdit}
              />
            ) : (
              <RemovedRow key={row.id} line={row} />
            );
          })}
        </ul>
      </div>
      <SummaryCard>
        {onOffer(lines).length > 0 && (
          <>
            <TotalsList lines={asTyped} />
            <div className="grid gap-2.5">
              <div data-action-bar className="action-bar lg:flex-col">
                {totalKurus > 0 && (
                  <p
                    aria-hidden
                    className="mr-auto self-center text-xs whitespace-nowrap text-muted lg:hidden"
                  >
                    {t("site:basket.total")}
                    <span className="block text-base font-semibold text-ink">{formatLira(totalKurus)}</span>
                  </p>
                )}
                <Button name="intent" value="request" className="grow-2 whitespace-nowrap max-lg:order-1">
                  {t("site:basket.request.title")}
                </Button>
                <WhatsAppButton lines={lines} isSaved={isSaved} />
              </div>
              <Button name="intent" value="share" variant="secondary">
                <Link2 size={18} />
                {t("site:basket.shared.share")}
              </Button>
              <Button name="intent" value="schedule" variant="secondary" data-download>
                <Sheet size={18} />
                {t("site:basket.schedule")}
              </Button>
            </div>
          </>
        )}
        <details className="-mt-2 text-center lg:-mb-3">
          <summary className="link inline-flex min-h-11 items-center text-sm text-muted">
            {t("site:basket.clear")}
          </summary>
          <Button name="intent" value="clear" variant="danger" className="mb-3 w-full">
            {t("site:basket.clearAll")}
          </Button>
        </details>
      </SummaryCard>
    </form>
  );
}

/** A link when it can carry the basket as shown. Otherwise it saves, and leads to the shared list with its own link. */
function WhatsAppButton({ lines, isSaved }: { lines: BasketLine[]; isSaved: boolean }): ReactNode {
  const { whatsapp } = useSite().dial;
  const message = useHydrated() && isSaved && listMessage(lines);
  if (!whatsapp) return null;
  const className = buttonClass("secondary", "max-sm:px-3 sm:grow");
  const label = (
    <>
      <PlatformMark platform="whatsapp" />
      <span className="max-sm:sr-only">{t("site:contact.platforms.whatsapp")}</span>
    </>
  );
  return message ? (
    <a href={whatsAppLink(whatsapp, message)} target="_blank" rel="noreferrer" className={className}>
      {label}
    </a>
  ) : (
    <button name="intent" value="share" className={className}>
      {label}
    </button>
  );
}
