import { clsx } from "clsx";
import { ArrowUp } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { MAIN_ID } from "~/ui/skip-link";

const SHOWN_AFTER_PX = 300;

function onScroll(notify: () => void): () => void {
  window.addEventListener("scroll", notify, { passive: true });
  return () => window.removeEventListener("scroll", notify);
}

/** Without JavaScript it is a plain link that is always shown. */
export function ScrollToTop(): ReactNode {
  const isScrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > SHOWN_AFTER_PX,
    () => false,
  );
  return (
    <a
      href="#top"
      aria-label={t("site:scrollToTop")}
      className={clsx(
        "icon-button fixed right-4 bottom-4 z-20 rounded-full border border-field bg-surface lg:right-6 lg:bottom-6 print:hidden max-lg:[body:has([data-action-bar])_&]:bottom-21 max-lg:[body:has([data-chat-bar]):not(:has([data-action-bar]))_&]:bottom-1.5",
        !isScrolled && "scripted:hidden",
        "max-lg:noscript:[body:has([data-action-bar])_&]:hidden",
      )}
      onClick={(event) => {
        event.preventDefault();
        window.scrollTo({
          top: 0,
          behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth",
        });
        document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
      }}
    >
      <ArrowUp size={20} />
    </a>
  );
}
