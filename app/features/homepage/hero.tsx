import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "~/ui/button";
import { Image } from "~/ui/picture";
import type { HeroSlide } from "./queries.server";

export function Hero({ slide }: { slide: Omit<HeroSlide, "id"> }): ReactNode {
  return (
    <section className="relative isolate bg-deep text-white [--focus-color:#fff]">
      {slide.picture && (
        <>
          <Image
            picture={slide.picture}
            alt=""
            sizes="(max-width: 767px) 135vw, 100vw"
            priority
            className="-z-10 aspect-4/3 max-h-[40svh] w-full object-cover object-[90%_60%] md:absolute md:h-full md:max-h-none"
          />
          {/* Keeps the text readable on any photo. On phones the text sits below the photo instead. */}
          <div className="absolute -z-10 size-full bg-linear-to-r from-black/70 via-black/35 via-40% to-black/0 to-65% max-md:hidden" />
        </>
      )}
      <div
        className={clsx(
          "page-width flex flex-col items-start justify-center",
          slide.picture ? "py-7 md:min-h-[min(70svh,38.75rem)]" : "py-12 md:py-24",
        )}
      >
        <h1
          className={clsx(
            "heading text-4xl leading-[1.06] md:text-6xl lg:text-[4.25rem]",
            slide.picture ? "max-w-md" : "max-w-3xl",
          )}
        >
          {slide.title}
        </h1>
        <p className="mt-3 max-w-sm text-base md:mt-5 md:text-lg">{slide.description}</p>
        <ButtonLink to={slide.linkUrl} variant="onPhoto" className="mt-5 md:mt-8">
          {slide.linkText}
          <ArrowRight size={18} />
        </ButtonLink>
      </div>
    </section>
  );
}
