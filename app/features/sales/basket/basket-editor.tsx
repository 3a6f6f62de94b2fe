import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { sectionsOf, type Area } from "~/features/sales/quotes/areas";
import { totalsOf } from "~/features/sales/quotes/totals";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";
import { useHydrated } from "~/ui/use-hydrated";
import { useMoney } from "~/ui/use-money";
import { AreaHeader, AreaLinks, FillArea, NewArea, TransferBar } from "./area-editor";
import { areaAnchor } from "./area-edits";
import { AreaHeading, AreaSubtotal } from "./area-parts";
import {
  choosingPath,
  EDITOR_FORM_ID,
  onOffer,
  parseQuantity,
  quantityProblem,
  type BasketLine,
  type Contents,
  type RemovedLine,
} from "./basket";
import { BasketTools } from "./basket-tools";
import { SummaryCard, TWO_COLUMNS } from "./layout";
import { LineEditor } from "./line-editor";
import { listMessage } from "./message";
import { nearBreaks, shortfalls, withBreaks } from "./product-quantities";
import { QuantitySummary } from "./quantity-summary";
import { RemovedRow } from "./removed-lines";
import { TotalsList } from "./totals-list";
import { useBasketForm } from "./use-basket-form";

interface Props {
  saved: BasketLine[];
  areas: Area[];
  currentArea: string;
  removed: RemovedLine[];
  /** The line whose options the address asks for. */
  openId: number | null;
  /** The buyer keeps no named list yet. */
  offersLists: boolean;
}

/** One form holds every line and button, so whichever is pressed saves all that was typed. */
export function BasketEditor({ saved, areas, currentArea, removed, openId, offersLists }: Props): ReactNode {
  const money = useMoney();
  const { form, edits, moves, reply, isSaved, onEdit } = useBasketForm(saved);
  const rows = sectionsOf(
    [...saved, ...removed].sort((a, b) => a.id - b.id),
    areas,
  );
  const kept = saved.filter(({ id }) => moves[id] !== "remove");
  // In the page's order, so that what is told on a product's last line is told there.
  const lines = sectionsOf(kept, areas).flatMap((section) => section.lines.map(({ line }) => line));
  const asTyped = withBreaks(
    lines.map((line) => {
      const quantity = parseQuantity(edits[line.id]?.quantity ?? "");
      return quantity === null || quantityProblem(quantity, line.minQuantity) ? line : { ...line, quantity };
    }),
  );
  // Not as typed: "4" on the way to "40" is no fault.
  const shortfallOf = shortfalls(lines);
  const nearBreakOf = nearBreaks(asTyped, money);
  const totals = totalsOf(asTyped);
  const { lineKurus, totalKurus } = totals;
  const places = new Map(lines.map(({ id }, index) => [id, index]));
  const filled = new Map(sectionsOf(lines, areas).map((section) => [section.name, section]));
  const hasAreas = areas.length > 0;

  const newArea = <NewArea areas={areas} refused={reply?.areaEdits} />;
  const rowOf = ({ line: row }: { line: RemovedLine }): ReactNode => {
    const index = places.get(row.id) ?? -1;
    const line = lines[index];
    if (!line) return <RemovedRow key={row.id} line={row} />;
    return (
      <LineEditor
        key={line.id}
        line={line}
        quantity={asTyped[index]?.quantity ?? line.quantity}
        isPickable={hasAreas}
        unitKurus={asTyped[index]?.unitKurus ?? null}
        kurus={lineKurus[index] ?? null}
        shortfall={shortfallOf.get(line.id)}
        nearBreak={nearBreakOf.get(line.id)}
        isOpened={line.id === openId}
        edit={edits[line.id]}
        errors={reply?.lineErrors?.[line.id]}
        onEdit={onEdit}
      />
    );
  };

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
      <div className="group/lines min-w-0">
        {reply?.errors[""] && (
          <p
            role="alert"
            tabIndex={-1}
            className="sticky top-17 z-10 mt-2 rounded-lg border border-danger bg-surface p-3 text-sm font-medium text-danger lg:top-21"
          >
            {reply.errors[""]}
          </p>
        )}
        {areas.length > 2 && <AreaLinks areas={areas} />}
        {rows.map(({ lines: own, ...area }, index) => {
          const { name, multiplier } = area;
          const section = filled.get(name);
          const hasLines = Boolean(section?.lines.length);
          return (
            <div key={name} id={areaAnchor(index)} className={hasAreas ? "mt-6" : undefined}>
              {hasAreas && (
                <div className="border-b border-field pb-1.5">
                  {name ? (
                    <AreaHeader areas={areas} area={area} hasLines={hasLines} refused={reply?.areaEdits} />
                  ) : (
                    <AreaHeading {...area} />
                  )}
                  {hasLines && (!name || multiplier > 1) && (
                    <p className="pb-1 text-caption text-muted">
                      {t(name ? "areas:eachRoom" : "areas:outsideText")}
                    </p>
                  )}
                </div>
              )}
              {own.length > 0 ? (
                <ul>{own.map(rowOf)}</ul>
              ) : (
                <p className="pt-3 text-sm text-muted">{t("areas:empty")}</p>
              )}
              {hasAreas && section && <AreaSubtotal section={section} totals={totals} />}
              {name && <FillArea name={name} isCurrent={name === currentArea} />}
            </div>
          );
        })}
        {hasAreas && <TransferBar areas={areas} />}
        {hasAreas && newArea}
        {hasAreas && <QuantitySummary lines={asTyped} />}
        <BasketTools offersLists={offersLists} hasSchedule={onOffer(lines).length > 0}>
          {!hasAreas && newArea}
        </BasketTools>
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
                    <span className="block text-base font-semibold text-ink">{money(totalKurus)}</span>
                  </p>
                )}
                <Button name="intent" value="request" className="grow-2 whitespace-nowrap max-lg:order-1">
                  {t("site:basket.request.title")}
                </Button>
                <WhatsAppButton lines={lines} areas={areas} isSaved={isSaved} />
              </div>
              <Button name="intent" value="share" variant="secondary">
                <Link2 size={18} />
                {t("site:basket.shared.share")}
              </Button>
            </div>
          </>
        )}
        {saved.length === 0 && removed.length > 1 && (
          <Button name="intent" value="restore" variant="secondary">
            {t("site:basket.restoreAll")}
          </Button>
        )}
        <details key={String(saved.length > 0)} className="-mt-2 text-center lg:-mb-3">
          <summary className="link inline-flex min-h-11 items-center text-sm text-muted">
            {t("site:basket.clear")}
          </summary>
          <Button
            name="intent"
            value={saved.length > 0 ? "clear" : "clearAreas"}
            variant="danger"
            className="mb-3 w-full"
          >
            {t(saved.length > 0 ? "site:basket.clearAll" : "areas:clear")}
          </Button>
        </details>
      </SummaryCard>
    </form>
  );
}

/** A link when it can carry the basket as shown. Otherwise it saves, and leads to the shared list with its own link. */
function WhatsAppButton({ lines, areas, isSaved }: Contents & { isSaved: boolean }): ReactNode {
  const { whatsapp } = useSite().dial;
  const message = useHydrated() && isSaved && listMessage(lines, areas);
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
