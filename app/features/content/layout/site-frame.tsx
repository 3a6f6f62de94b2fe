import type { ReactNode } from "react";
import { FavoritesProvider } from "~/features/catalogue/favorites/favorites";
import {
  AddToBasketForm,
  BASKET_FORM_ID,
  BasketSeenContext,
} from "~/features/catalogue/listing/add-to-basket";
import { ChatButton } from "~/features/content/social/chat/chat-button";
import { BrandMark } from "~/features/settings/brand-mark";
import { useSite } from "~/features/settings/site";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { useUntranslated } from "~/ui/own";
import { MAIN_ID, SkipLink } from "~/ui/skip-link";
import { CurrencyContext } from "~/ui/use-money";
import { Footer } from "./footer";
import { Header, TopBar } from "./header";
import { ScrollToTop } from "./scroll-to-top";
import type { Visitor } from "./visitor";

export function SiteFrame({ visitor, children }: { visitor: Visitor; children: ReactNode }): ReactNode {
  useUntranslated();
  const { currency, hasEnglish, brand, logo } = useSite();
  // An English quote's link works while the English site is off, and then has no other page to lead to.
  if (!hasEnglish && currentLanguage() !== DEFAULT_LANGUAGE)
    return (
      <>
        <header className="page-width mb-6 flex h-19 items-center">
          <BrandMark name={brand.name} logo={logo} ground="page" nameClassName="text-[1.75rem]" />
        </header>
        <main className="pb-24">{children}</main>
      </>
    );
  return (
    <BasketSeenContext value={visitor.basketChangedAt}>
      <FavoritesProvider savedIds={visitor.favoriteIds}>
        <div className="flex min-h-dvh flex-col max-lg:has-data-action-bar:pb-17 print:block print:min-h-0 print:pb-0!">
          <SkipLink />
          <TopBar />
          <Header basketCount={visitor.basketCount} />
          <main id={MAIN_ID} tabIndex={-1} className="flex-1">
            <CurrencyContext value={currency ?? "TRY"}>{children}</CurrencyContext> <ScrollToTop />
          </main>
          <ChatButton />
          <Footer />
        </div>
        {/* Waiting for the page's last element lays it out once, rather than again for each piece that is parsed. */}
        <link rel="expect" href={`#${BASKET_FORM_ID}`} blocking="render" />
        <AddToBasketForm id={BASKET_FORM_ID} hidden />
      </FavoritesProvider>
    </BasketSeenContext>
  );
}
