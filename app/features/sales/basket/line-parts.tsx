import { clsx } from "clsx";
import { CircleAlert, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { PhotoTile } from "~/ui/picture";
import { useMoney } from "~/ui/use-money";
import { lostText, noFinishText, type BasketLine } from "./basket";

export function LinePhoto({ line, className }: { line: BasketLine; className: string }): ReactNode {
  if (line.isFree) {
    return (
      <div
        className={clsx(
          "grid aspect-square shrink-0 place-items-center self-start rounded-lg bg-wash text-muted",
          className,
        )}
      >
        <PencilLine size={22} />
      </div>
    );
  }
  return (
    <PhotoTile
      picture={line.picture}
      alt=""
      sizes="112px"
      className={clsx("shrink-0 self-start rounded-lg", className)}
    />
  );
}

export function LineName({ line, unitKurus }: { line: BasketLine; unitKurus: number | null }): ReactNode {
  const money = useMoney();
  const { product, name, variant, needsVariant, finish, openGroups, steps } = line;
  const hasBreak = unitKurus !== null && unitKurus !== steps[0]?.netKurus;
  const price = unitKurus === null ? "" : money(unitKurus);
  const unit = hasBreak ? t("site:basket.breakPrice", { price }) : price;
  const finishes = [finish, ...openGroups.map(noFinishText)];
  const rows =
    line.variantId === null
      ? [[line.isFree && t("areas:free.mark"), ...finishes, unit]]
      : [finishes, [product?.code, unit, product?.stock]];
  const Heading = line.area ? "h3" : "h2";
  return (
    <div className="min-w-0 flex-1">
      <Heading className="text-sm font-semibold wrap-anywhere sm:text-body">
        {product ? (
          <Link to={product.path} className="hover:text-accent">
            {own(name)}
          </Link>
        ) : line.isFree ? (
          name
        ) : (
          <s className="text-muted">{own(name)}</s>
        )}
      </Heading>
      {variant && !needsVariant && <p className="text-caption">{own(variant)}</p>}
      <p className="text-caption whitespace-pre-line text-muted">
        {rows
          .map((row) => row.filter(Boolean).join(" · "))
          .filter(Boolean)
          .join("\n")}
      </p>
    </div>
  );
}

export function LineAmount({ kurus }: { kurus: number | null }): ReactNode {
  const money = useMoney();
  return kurus === null ? (
    <p className="ml-auto text-caption text-muted">{t("site:basket.unpriced")}</p>
  ) : (
    <p className="ml-auto font-semibold">{money(kurus)}</p>
  );
}

/** What changed in the catalogue since the line was added. */
export function LineFlags({ line }: { line: BasketLine }): ReactNode {
  const { product, variant, needsVariant, lostFinishes } = line;
  const withdrawn = lostText(lostFinishes.filter(({ isUnmade }) => !isUnmade));
  const unmade = lostText(lostFinishes.filter(({ isUnmade }) => isUnmade));
  return (
    <>
      {!product && !line.isFree && <Flag>{t("site:basket.flags.withdrawn")}</Flag>}
      {needsVariant && (
        <Flag>
          {t(variant ? "site:basket.flags.lostVariant" : "site:basket.flags.newVariants", { variant })}
        </Flag>
      )}
      {withdrawn && <Flag>{t("site:basket.flags.lostFinish", { finish: withdrawn })}</Flag>}
      {unmade && <Flag>{t("site:basket.flags.unmadeFinish", { finish: unmade })}</Flag>}
      {product?.isSoldOut && <Flag>{t("site:basket.flags.soldOut")}</Flag>}
    </>
  );
}

function Flag({ children }: { children: string }): ReactNode {
  return (
    <p className="mt-2 flex gap-1.5 text-caption text-accent">
      <CircleAlert size={15} className="mt-0.5" />
      {children}
    </p>
  );
}
