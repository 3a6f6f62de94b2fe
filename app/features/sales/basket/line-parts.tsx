import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { productPath } from "~/features/catalogue/listing/product-path";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { PhotoTile } from "~/ui/picture";
import type { BasketLine } from "./basket";

export function LinePhoto({ line, className }: { line: BasketLine; className: string }): ReactNode {
  return (
    <PhotoTile
      picture={line.picture}
      alt=""
      sizes="112px"
      className={clsx("shrink-0 self-start rounded-lg", className)}
    />
  );
}

export function LineName({ line }: { line: BasketLine }): ReactNode {
  const { product, name, finish, finishes, unitKurus } = line;
  const details = [
    finish || (finishes.length > 0 && t("site:basket.noFinish")),
    unitKurus !== null && formatLira(unitKurus),
  ];
  return (
    <div className="min-w-0 flex-1">
      <h2 className="text-sm font-semibold sm:text-body">
        {product ? (
          <Link to={productPath(product.slug, line.finishId)} className="hover:text-accent">
            {name}
          </Link>
        ) : (
          <s className="text-muted">{name}</s>
        )}
      </h2>
      <p className="text-caption text-muted">{details.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function LineAmount({ kurus }: { kurus: number | null }): ReactNode {
  return kurus === null ? (
    <p className="ml-auto text-caption text-muted">{t("site:basket.unpriced")}</p>
  ) : (
    <p className="ml-auto font-semibold">{formatLira(kurus)}</p>
  );
}

/** What changed in the catalogue since the line was added. */
export function LineFlags({ line: { product, lostFinish } }: { line: BasketLine }): ReactNode {
  return (
    <>
      {!product && <Flag>{t("site:basket.flags.withdrawn")}</Flag>}
      {lostFinish && <Flag>{t("site:basket.flags.lostFinish", { finish: lostFinish })}</Flag>}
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
