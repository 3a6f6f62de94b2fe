import { clsx } from "clsx";
import { useEffect, useId, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import type { Period } from "~/features/pricing/prices/price";
import { t } from "~/locales/translate";
import { useServerClock } from "~/ui/use-server-clock";
import { TIME_UNITS, timeLeft } from "./period";

interface Props {
  period: Period;
  serverNow: number;
}

export function Countdown({ period, serverNow }: Props): ReactNode {
  const titleId = useId();
  const now = useServerClock(serverNow);
  const left = timeLeft(period, now);

  // Reload when the campaign ends, because the prices on the page change.
  const { revalidate } = useRevalidator();
  const isOver = now >= period.endsAt;
  useEffect(() => {
    if (isOver) void revalidate();
  }, [isOver, revalidate]);

  return (
    <div role="timer" aria-labelledby={titleId}>
      <h2 id={titleId} className="font-semibold">
        {t("site:campaigns.countdown")}
      </h2>
      <div className="mt-3 flex gap-2">
        {TIME_UNITS.map((unit) => (
          <p
            key={unit}
            className={clsx(
              "flex-1 rounded-lg bg-wash py-3 text-center text-caption text-muted",
              unit === "seconds" && "noscript:hidden",
            )}
          >
            <span className="heading block text-3xl text-ink">
              {String(left[unit]).padStart(unit === "days" ? 1 : 2, "0")}
            </span>{" "}
            {t(`site:campaigns.units.${unit}`)}
          </p>
        ))}
      </div>
    </div>
  );
}
