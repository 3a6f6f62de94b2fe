import { clsx } from "clsx";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState, type KeyboardEvent, type ReactNode } from "react";
import { useSearchParams } from "react-router";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { useHydrated } from "~/ui/use-hydrated";
import { ALLOWS_MOTION, useMediaQuery } from "~/ui/use-media-query";
import { useSwipe } from "~/ui/use-swipe";
import type { Slide } from "./slide";
import { SlideView } from "./slide-view";

const ADVANCE_MS = 5000;
const PAUSE_AFTER_DOT_MS = 3000;
const ANCHOR = "slider";
const CONTROL = "flex size-11 items-center justify-center rounded-lg";

/** Without JavaScript it does not autoplay, and its controls are links to `?slide=`. */
export function Slider({ slides }: { slides: Slide[] }): ReactNode {
  const hydrated = useHydrated();
  const [query] = useSearchParams();
  const [shown, setShown] = useState({ position: (parseId(query.get("slide")) ?? 1) - 1, pauseMs: 0 });
  const [wantsPlay, setWantsPlay] = useState<boolean>();
  const [isHovered, setHovered] = useState(false);
  const [hasFocus, setHasFocus] = useState(false);
  const isHeld = isHovered || hasFocus;
  const allowsMotion = useMediaQuery(ALLOWS_MOTION);
  const isPlaying = wantsPlay ?? allowsMotion;

  const total = slides.length;
  const wrap = (position: number): number => (position + total) % total;
  const current = wrap(shown.position);
  const show = (position: number, pauseMs = 0): void => setShown({ position: wrap(position), pauseMs });
  const swipe = useSwipe((step) => show(current + step));

  useEffect(() => {
    if (!isPlaying || isHeld || total < 2) return undefined;
    const timer = setTimeout(
      () => setShown({ position: shown.position + 1, pauseMs: 0 }),
      shown.pauseMs + ADVANCE_MS,
    );
    return () => clearTimeout(timer);
  }, [shown, isPlaying, isHeld, total]);

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) show(current + step);
  };
  const control = (label: string, position: number, content: ReactNode, isDot = false): ReactNode => {
    const shared = {
      "aria-label": label,
      "aria-current": isDot ? position === current : undefined,
      className: CONTROL,
    };
    return hydrated ? (
      <button
        key={label}
        type="button"
        {...shared}
        onKeyDown={onKeyDown}
        onClick={() => show(position, isDot ? PAUSE_AFTER_DOT_MS : 0)}
      >
        {content}
      </button>
    ) : (
      <a key={label} href={`?slide=${wrap(position) + 1}#${ANCHOR}`} rel="nofollow" {...shared}>
        {content}
      </a>
    );
  };

  return (
    <section
      id={ANCHOR}
      aria-label={t("site:slider.label")}
      className="relative bg-deep text-white [--focus-color:#fff]"
      {...swipe}
      // Only a mouse counts as hovering, or a touch could pause the slider for good.
      onPointerEnter={({ pointerType }) => setHovered(pointerType === "mouse")}
      onPointerLeave={() => setHovered(false)}
    >
      {/* Autoplay pauses while a slide has the keyboard focus. */}
      <div
        aria-live={isPlaying ? "off" : "polite"}
        className="isolate grid"
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
      >
        {slides.map((slide, index) => (
          <div
            key={slide.id}
            inert={index !== current}
            className={clsx(
              "col-start-1 row-start-1 min-w-0 transition-[opacity,visibility] duration-1000",
              index !== current && "invisible opacity-0",
            )}
          >
            <SlideView slide={slide} load={index === current ? "first" : hydrated ? "later" : "never"} />
          </div>
        ))}
      </div>
      {total > 1 && (
        <div className="page-width relative -mt-5 md:-mt-13 md:pb-2">
          <div className="-ml-3.5 flex flex-wrap">
            {control(t("site:slider.previous"), current - 1, <ChevronLeft size={20} />)}
            {slides.map((_, index) =>
              control(
                t("site:slider.show", { number: index + 1 }),
                index,
                <span
                  className={clsx("h-0.75 w-7 rounded-full", index === current ? "bg-white" : "bg-white/45")}
                />,
                true,
              ),
            )}
            {control(t("site:slider.next"), current + 1, <ChevronRight size={20} />)}
            {hydrated && (
              <button
                type="button"
                aria-label={t(isPlaying ? "site:slider.pause" : "site:slider.play")}
                className={CONTROL}
                onClick={() => setWantsPlay(!isPlaying)}
              >
                {isPlaying ? <Pause size={16} /> : <Play size={16} />}
              </button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}
