import { clsx } from "clsx";
import { Pause, Play } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { videoUrl } from "~/lib/video";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import { useHydrated } from "~/ui/use-hydrated";
import { ALLOWS_MOTION, useMediaQuery } from "~/ui/use-media-query";
import type { Position, VideoBanner } from "./video-banner";

// Tailwind's lg.
const LARGE = "(min-width: 64rem)";

/** Banners get their own columns beside the content, so they never cover it. */
export function WithSideBanners({
  banners,
  children,
}: {
  banners: VideoBanner[];
  children: ReactNode;
}): ReactNode {
  const column = (position: Position): ReactNode => {
    const own = banners.filter((banner) => banner.position === position);
    if (own.length === 0) return null;
    return (
      <div
        className={clsx(
          "w-[clamp(9rem,13.5vw,15rem)] shrink-0 pt-44 max-lg:hidden print:hidden",
          position === "left" ? "ml-4" : "mr-4",
        )}
      >
        <div className="sticky top-24 space-y-4">
          {own.map((banner) => (
            <Banner key={banner.video + banner.id} banner={banner} />
          ))}
        </div>
      </div>
    );
  };
  return (
    <div className="mx-auto max-w-[116rem] lg:flex">
      {column("left")}
      <div className="min-w-0 flex-1">{children}</div>
      {column("right")}
    </div>
  );
}

function Banner({ banner: { title, video } }: { banner: VideoBanner }): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const hydrated = useHydrated();
  const isLarge = useMediaQuery(LARGE);
  const allowsMotion = useMediaQuery(ALLOWS_MOTION);
  const [wantsPlay, setWantsPlay] = useState<boolean>();
  const isPlaying = isLarge && (wantsPlay ?? allowsMotion);

  useEffect(() => {
    const element = ref.current;
    // Browsers check a <source>'s `media` only once, so reload the video after the window grows.
    if (isLarge && element?.currentSrc === "") element.load();
    if (isPlaying) element?.play().catch(() => undefined);
    else element?.pause();
  }, [isLarge, isPlaying]);

  return (
    <figure className="relative">
      <video
        ref={ref}
        muted
        loop
        playsInline
        controls={!hydrated}
        preload="metadata"
        className="aspect-9/16 w-full rounded-xl bg-wash object-cover"
      >
        <source src={videoUrl(video)} media={LARGE} />
      </video>
      {hydrated && (
        <button
          type="button"
          aria-label={`${t(isPlaying ? "site:slider.pause" : "site:slider.play")}: ${title}`}
          className="absolute top-2 right-2 flex size-8 items-center justify-center rounded-full bg-white text-on-tile"
          onClick={() => setWantsPlay(!isPlaying)}
        >
          {isPlaying ? <Pause size={14} /> : <Play size={14} />}
        </button>
      )}
      <figcaption className="mt-2 text-caption text-muted">{own(title)}</figcaption>
    </figure>
  );
}
