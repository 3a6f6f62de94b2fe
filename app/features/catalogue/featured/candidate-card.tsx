import { clsx } from "clsx";
import { Check, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import type { AdminProductRow } from "~/features/catalogue/product-admin/queries.server";
import { StockLabel } from "~/features/catalogue/product-admin/stock-label";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PhotoTile } from "~/ui/picture";
import { PostButton } from "~/ui/panel/post-button";

export function CandidateCard({ product, isFull }: { product: AdminProductRow; isFull: boolean }): ReactNode {
  const { id, name, featured } = product;
  const label = t(featured ? "admin:featured.added" : "admin:featured.add");
  return (
    <li className={clsx("card flex min-w-0 flex-col gap-0.5 p-2 text-sm", featured && "border-accent")}>
      <PhotoTile picture={product.cover} alt="" sizes="200px" className="mb-1.5 rounded-lg" />
      <h3 className="line-clamp-2 font-semibold">{name}</h3>
      <p className="text-caption text-muted">
        {product.category ?? t("admin:products.noCategory")} · <StockLabel stock={product.stock} />
      </p>
      <div className="mb-2 flex-1">
        <PriceTag price={product.price} vatNote={false} />
      </div>
      <PostButton
        action={href("/admin/products/:id/featured", { id })}
        name="featured"
        value={String(!featured)}
        disabled={isFull && !featured}
        aria-pressed={featured}
        aria-label={`${label}: ${name}`}
        className={buttonClass(featured ? "primary" : "secondary", "w-full px-2! text-sm")}
      >
        {featured ? <Check size={16} /> : <Plus size={16} />}
        {label}
      </PostButton>
    </li>
  );
}
