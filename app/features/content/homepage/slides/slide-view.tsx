import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useOrigin } from "~/features/content/seo/page-meta";
import { leavesSite } from "~/lib/links";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Image } from "~/ui/picture";
import type { SlideContent } from "./slide";

export function SlideImage({
  slide,
  ...image
}: {
  slide: SlideContent;
  sizes: string;
  priority?: boolean;
  className: string;
}): ReactNode {
  if (slide.picture) return <Image picture={slide.picture} alt="" {...image} />;
  return <img src={slide.imageUrl} alt="" referrerPolicy="no-referrer" className={image.className} />;
}

/** A long title gets a smaller font, so that it neither breaks inside a word nor makes the slider too tall. */
function isLong(title: string): boolean {
  return title.length > 32 || /\S{13}/.test(title);
}

const PHOTO =
  "-z-10 aspect-4/3 max-h-[36svh] w-full object-cover object-[90%_60%] md:absolute md:h-full md:max-h-none";

/** `load` sets the photo's loading priority. "never" renders a placeholder, for hidden slides. */
export function SlideView({
  slide,
  load = "first",
}: {
  slide: SlideContent;
  load?: "first" | "later" | "never";
}): ReactNode {
  const origin = useOrigin();
  const hasPhoto = slide.picture !== null || slide.imageUrl !== "";
  return (
    <div className="relative isolate h-full bg-deep text-white [--focus-color:#fff]">
      {hasPhoto && (
        <>
          {load === "never" ? (
            <div className={PHOTO} />
          ) : (
            <SlideImage
              slide={slide}
              sizes="(max-width: 767px) 135vw, 100vw"
              priority={load === "first"}
              className={PHOTO}
            />
          )}
          {/* Keeps the text readable on any photo. On phones the text sits below the photo instead. */}
          <div className="absolute -z-10 size-full bg-linear-to-r from-black/70 via-black/45 via-35% to-black/0 to-65% max-md:hidden" />
        </>
      )}
      <div
        className={clsx(
          "page-width flex flex-col items-start justify-center",
          hasPhoto ? "py-7 md:min-h-[min(70svh,38.75rem)] md:py-14" : "py-12 md:py-24",
        )}
      >
        <h2
          className={clsx(
            "heading max-w-full leading-[1.06]",
            isLong(slide.title)
              ? "text-[1.75rem] md:max-w-xl md:text-[clamp(1.75rem,5.5svh,3rem)]"
              : "text-4xl md:max-w-md md:text-[clamp(2.25rem,8svh,4.25rem)]",
          )}
        >
          {own(slide.title)}
        </h2>
        {slide.description && (
          <p className="mt-3 line-clamp-4 max-w-full text-base sm:line-clamp-3 sm:max-w-md md:mt-5 md:text-lg">
            {own(slide.description)}
          </p>
        )}
        {slide.linkUrl && (
          <Link
            to={slide.linkUrl}
            {...(leavesSite(slide.linkUrl, origin) && { target: "_blank", rel: "noreferrer" })}
            className={buttonClass("onPhoto", "mt-5 md:mt-8")}
          >
            {own(slide.linkText || t("site:slider.defaultLink"))}
            <ArrowRight size={18} />
          </Link>
        )}
      </div>
    </div>
  );
}
