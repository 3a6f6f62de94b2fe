import { Clock, X } from "lucide-react";
import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";
import { useSite } from "~/features/settings/site";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Menu } from "~/ui/menu";
import { own } from "~/ui/own";
import { PlatformMark } from "~/ui/platform-mark";

/** Near the end of a page the sticky button moves up, so its panel may need scrolling into view. */
function keepPanelInView(widget: HTMLElement): () => void {
  const reveal = (): void => {
    const panel = widget.querySelector("details[open] > div");
    const headerBottom = document.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
    if (panel && panel.getBoundingClientRect().top < headerBottom) panel.scrollIntoView();
  };
  widget.addEventListener("toggle", reveal, true);
  return () => widget.removeEventListener("toggle", reveal, true);
}

/**
 * Sticky rather than fixed, so that it stops above the footer. On phones it is a full-width bar, which is not sticky
 * on pages that have an action bar.
 */
export function ChatButton(): ReactNode {
  const { chat } = useSite();
  const page = useRouteLoaderData<{ product: { name: string }; address: string } | null>(
    "routes/site/catalogue/product",
  );
  if (!chat) return null;
  const message = page
    ? t("site:product.chatMessage", { product: page.product.name, address: page.address })
    : chat.message;
  return (
    <aside
      ref={keepPanelInView}
      aria-label={t("site:contact.chat.label")}
      data-chat-bar
      className="sticky bottom-0 z-10 mt-6 -mb-14 max-lg:border-t max-lg:bg-page max-lg:px-4 max-lg:py-1.5 lg:bottom-6 lg:-mb-18 lg:ml-6 lg:size-12 print:hidden max-lg:[body:has([data-action-bar])_&]:static"
    >
      <Menu
        label={t("site:contact.chat.label")}
        icon={
          <>
            <span className="group-open:hidden">
              <PlatformMark platform="whatsapp" size={26} />
            </span>
            <X size={22} className="not-group-open:hidden" />
            <span className="text-sm font-semibold lg:hidden">{t("site:contact.chat.label")}</span>
          </>
        }
        className="group relative w-fit [&>summary]:flex [&>summary]:rounded-full [&>summary]:bg-success [&>summary]:text-on-accent max-lg:[&>summary]:w-auto max-lg:[&>summary]:gap-2 max-lg:[&>summary]:px-4 lg:[&>summary]:size-12 lg:[&>summary]:shadow-lg"
        panelClassName="card absolute bottom-15 left-0 max-h-[calc(100dvh-13rem)] w-72 animate-appear overflow-y-auto shadow-lg sm:w-80"
      >
        <div className="bg-deep p-4 text-on-deep">
          <p className="heading text-xl">{t("site:contact.chat.title")}</p>
          {chat.hours && (
            <p className="mt-2 flex items-center gap-2 text-caption">
              <Clock size={14} />
              <span className="min-w-0">{own(chat.hours)}</span>
            </p>
          )}
        </div>
        <div className="space-y-4 p-4">
          {message && (
            <div>
              <p className="mb-1 text-caption text-muted">{t("site:contact.chat.yourMessage")}</p>
              <p className="rounded-lg bg-wash px-3 py-2 text-sm whitespace-pre-line">{message}</p>
            </div>
          )}
          <a
            href={whatsAppLink(chat.phone, message)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass("primary", "w-full")}
          >
            <PlatformMark platform="whatsapp" />
            {t("site:contact.chat.start")}
          </a>
        </div>
      </Menu>
    </aside>
  );
}
