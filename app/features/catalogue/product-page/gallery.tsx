import { clsx } from "clsx";
import { ZoomIn } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { FavoriteButton } from "~/features/catalogue/favorites/favorites";
import { ProductBadges } from "~/features/catalogue/listing/product-card";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { FormLink } from "~/ui/form-link";
import { PhotoTile, Thumbnail } from "~/ui/picture";
import { useHydrated } from "~/ui/use-hydrated";
import { useSwipe } from "~/ui/use-swipe";
import type { PublicProduct } from "./queries.server";
import { PRODUCT_FORM_ID, type ProductView } from "./use-product-view";

const SIZES = "(min-width: 1024px) 640px, 100vw";

export function photoAlt({ name, photos, finishes }: PublicProduct, index: number): string {
  const finish = finishes.find(({ id }) => id === photos[index]?.finishId);
  return finish ? `${name}, ${finish.name}` : name;
}

export function Gallery({ product, view }: { product: PublicProduct; view: ProductView }): ReactNode {
  const { photos } = product;
  const pictured = product.finishes.find(({ id }) => id === photos[view.photoIndex]?.finishId);
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const swipe = useSwipe((step) => {
    if (photos.length < 2) return;
    const { to, ...options } = view.linkToPhoto(view.photoIndex + step);
    void navigate(to, options);
  });

  return (
    <div
      className={clsx(
        "relative flex min-w-0 flex-col gap-3 lg:flex-row-reverse lg:items-start lg:gap-4 print:block",
        // The photo stays in sight beside a long column of choices.
        product.hasChoices && "md:sticky md:top-24 md:self-start print:static!",
      )}
    >
      <div className="relative overflow-hidden max-sm:-mx-4 sm:rounded-xl lg:flex-1 print:mx-0!" {...swipe}>
        {photos.length === 0 ? (
          <PhotoTile picture={null} alt="" sizes={SIZES} />
        ) : (
          <FormLink
            form={PRODUCT_FORM_ID}
            {...view.link({ zoom: "1" })}
            replace={false}
            aria-label={t("site:gallery.zoom")}
            className="grid w-full cursor-zoom-in -outline-offset-2 [--focus-color:var(--color-tile-accent)]"
          >
            {/* Once hydrated the others load out of sight, so that switching shows no gap. */}
            {photos.map(({ picture }, index) => {
              const isShown = index === view.photoIndex;
              return (
                (isShown || hydrated) && (
                  <PhotoTile
                    key={picture.id}
                    picture={picture}
                    alt={photoAlt(product, index)}
                    sizes={SIZES}
                    priority={isShown}
                    className={clsx("col-start-1 row-start-1", !isShown && "invisible")}
                  />
                )
              );
            })}
            <span className="absolute right-3 bottom-3 flex size-9.5 items-center justify-center rounded-full bg-white text-on-tile print:hidden">
              <ZoomIn size={18} />
            </span>
          </FormLink>
        )}
        <ProductBadges product={product} withPercent />
        {pictured && !view.finishes.includes(pictured) && (
          <div className="pointer-events-none absolute bottom-12 left-3 flex sm:bottom-3">
            <PhotoBadge>{t("site:gallery.pictured", { finish: pictured.name })}</PhotoBadge>
          </div>
        )}
        <FavoriteButton product={product} className="absolute top-2 right-2" />
      </div>

      {photos.length > 1 && (
        <ul className="grid-cols-5 max-sm:absolute max-sm:bottom-1 max-sm:flex max-sm:self-center max-sm:before:absolute max-sm:before:inset-x-0 max-sm:before:inset-y-2.5 max-sm:before:rounded-full max-sm:before:bg-white/80 sm:grid sm:gap-2 lg:w-21 lg:grid-cols-1 lg:gap-2.5 print:hidden!">
          {photos.map(({ picture }, index) => (
            <li key={picture.id}>
              <FormLink
                form={PRODUCT_FORM_ID}
                {...view.linkToPhoto(index)}
                aria-label={t("site:gallery.photo", { number: index + 1 })}
                aria-current={index === view.photoIndex}
                className="group relative block w-full rounded-lg ring-ink max-sm:px-3 max-sm:py-4.5 sm:aria-[current=true]:ring-2 dark:ring-accent"
              >
                <Thumbnail picture={picture} className="w-full max-sm:hidden" />
                <span className="block size-2 rounded-full bg-on-tile/30 group-aria-[current=true]:bg-on-tile sm:hidden" />
              </FormLink>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
