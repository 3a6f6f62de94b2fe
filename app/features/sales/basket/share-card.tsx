import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { LinkField, ShareButtons } from "~/ui/share-buttons";
import type { Contents } from "./basket";
import { sharedMessage } from "./message";

/** What the visitor who shared a list sees above it. */
export function ShareCard({ lines, areas, address }: Contents & { address: string }): ReactNode {
  const { whatsapp } = useSite().dial;
  return (
    <section
      aria-labelledby="share-title"
      className="card mt-5 grid items-center gap-x-14 gap-y-4 p-5 sm:p-6 lg:grid-cols-2"
    >
      <div className="min-w-0">
        <h2 id="share-title" className="heading text-2xl">
          {t("site:basket.shared.ready")}
        </h2>
        <p className="mt-2 text-sm text-muted">{t("site:basket.shared.readyText")}</p>
      </div>
      <div className="grid min-w-0 gap-3">
        <LinkField address={address} label={t("site:basket.shared.address")} />
        <div className="flex flex-wrap items-center justify-between gap-3">
          <ShareButtons address={address} title={t("site:basket.shared.title")} isPrivate />
          {whatsapp && (
            <a
              href={whatsAppLink(whatsapp, sharedMessage(lines, address, areas))}
              target="_blank"
              rel="noreferrer"
              className={buttonClass("primary", "max-sm:w-full max-sm:px-3")}
            >
              <MessageCircle size={18} />
              {t("site:basket.shared.send")}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}
