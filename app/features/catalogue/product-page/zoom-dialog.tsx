import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { Image } from "~/ui/picture";
import { RouteDialog } from "~/ui/route-dialog";
import { photoAlt } from "./gallery";
import type { PublicProduct } from "./queries.server";
import type { ProductView } from "./use-product-view";

const MAGNIFY_ID = "magnify";

/** The photo at the size of the screen. A checkbox magnifies it further, so that works without JavaScript. */
export function ZoomDialog({ product, view }: { product: PublicProduct; view: ProductView }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const photo = product.photos[view.photoIndex];
  if (!view.isZoomed || !photo) return null;

  const centre = (): void => {
    const element = frame.current;
    element?.scrollTo(
      (element.scrollWidth - element.clientWidth) / 2,
      (element.scrollHeight - element.clientHeight) / 2,
    );
  };
  return (
    <RouteDialog title={product.name} size="screen" closeTo={view.link({ zoom: null }).to}>
      <div className="group flex min-h-0 flex-1 flex-col">
        <section
          ref={frame}

          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it
          tabIndex={0}
          aria-label={t("site:gallery.frame")}
          className="min-h-0 flex-1 overflow-auto overscroll-contain bg-tile -outline-offset-2"
        >
          <label
            htmlFor={MAGNIFY_ID}
            className="relative block size-full cursor-zoom-in group-has-checked:size-[220%] group-has-checked:cursor-zoom-out"
          >
            <Image
              picture={photo.picture}
              alt={photoAlt(product, view.photoIndex)}
              sizes="200vw"
              className="absolute size-full object-contain"
            />
          </label>
        </section>
        <div className="flex items-center gap-2 border-t p-2 sm:px-4">
          {product.photos.length > 1 && (
            <>
              <Link
                {...view.linkToPhoto(view.photoIndex - 1)}
                rel="nofollow"
                aria-label={t("site:gallery.previous")}
                className="icon-button"
              >
                <ChevronLeft size={20} />
              </Link>
              <p className="text-sm tabular-nums">
                {view.photoIndex + 1} / {product.photos.length}
              </p>
              <Link
                {...view.linkToPhoto(view.photoIndex + 1)}
                rel="nofollow"
                aria-label={t("site:gallery.next")}
                className="icon-button"
              >
                <ChevronRight size={20} />
              </Link>
            </>
          )}
          <label className="chip relative ml-auto has-checked:border-ink">
            <input
              id={MAGNIFY_ID}
              type="checkbox"
              aria-label={t("site:gallery.magnify")}
              className="absolute inset-0 size-full appearance-none rounded-full"
              onChange={centre}
            />
            <ZoomIn size={18} className="group-has-checked:hidden" />
            <ZoomOut size={18} className="hidden group-has-checked:block" />
            {t("site:gallery.magnify")}
          </label>
        </div>
      </div>
    </RouteDialog>
  );
}
