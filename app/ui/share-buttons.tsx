import { clsx } from "clsx";
import { Check, Link2, Share2 } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { t } from "~/locales/translate";
import { PlatformMark } from "./platform-mark";
import { useCopy } from "./use-copy";
import { useHydrated } from "./use-hydrated";

const BUTTON = "icon-button rounded-full border bg-surface";

interface Props {
  /** The page's full address. */
  address: string;
  title: string;
  /** A full address too, for Pinterest. */
  imageAddress?: string;
  /** Meant for a few people: only WhatsApp is offered, and no public platform. */
  isPrivate?: boolean;
}

export function ShareButtons({ address, title, imageAddress = "", isPrivate }: Props): ReactNode {
  const [isCopied, copy] = useCopy(address);
  const canShare = useHydrated() && "share" in navigator;

  const [url, text] = [encodeURIComponent(address), encodeURIComponent(title)];
  const targets = [
    ["whatsapp", "WhatsApp", `https://wa.me/?text=${text}%20${url}`],
    ["facebook", "Facebook", `https://www.facebook.com/sharer/sharer.php?u=${url}`],
    ["twitter", "Twitter", `https://twitter.com/intent/tweet?url=${url}&text=${text}`],
    ["linkedin", "LinkedIn", `https://www.linkedin.com/sharing/share-offsite/?url=${url}`],
    [
      "pinterest",
      "Pinterest",
      `https://www.pinterest.com/pin/create/button/?url=${url}&description=${text}&media=${encodeURIComponent(imageAddress)}`,
    ],
  ] as const;

  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {targets.slice(0, isPrivate ? 1 : undefined).map(([platform, name, href]) => (
        <a
          key={platform}
          href={href}
          target="_blank"
          rel="noreferrer"
          aria-label={t("site:share.on", { name })}
          className={BUTTON}
          onClick={openInPopup}
        >
          <PlatformMark platform={platform} />
        </a>
      ))}
      <button
        type="button"
        aria-label={t("site:share.copy")}
        className={`${BUTTON} noscript:hidden`}
        onClick={copy}
      >
        {isCopied ? <Check size={18} className="text-success" /> : <Link2 size={18} />}
      </button>
      {canShare && (
        <button
          type="button"
          aria-label={t("site:share.device")}
          className={BUTTON}
          // newer-browsers: the button shows only where sharing exists
          onClick={() => void navigator.share({ title, url: address }).catch(() => undefined)}
        >
          <Share2 size={18} />
        </button>
      )}
      <span aria-live="polite" className="text-sm text-success">
        {isCopied && t("site:share.copied")}
      </span>
    </div>
  );
}

function openInPopup(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  window.open(event.currentTarget.href, "_blank", "noreferrer,width=550,height=420");
}

/** The address that `ShareButtons` offers, for copying by hand when there is no JavaScript. */
export function LinkField({
  address,
  label,
  className,
}: {
  address: string;
  label: string;
  className?: string;
}): ReactNode {
  return (
    <input
      readOnly
      value={address}
      aria-label={label}
      className={clsx("control", className)}
      onFocus={({ target }) => target.select()}
    />
  );
}
