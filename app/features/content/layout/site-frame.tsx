import type { ReactNode } from "react";
import { AddToBasketForm, BASKET_FORM_ID } from "~/features/catalogue/listing/add-to-basket";
import { ChatButton } from "~/features/content/social/chat/chat-button";
import { FavoritesProvider } from "~/features/catalogue/favorites/favorites";
import { MAIN_ID, SkipLink } from "~/ui/skip-link";
import { Footer } from "./footer";
import { Header, TopBar } from "./header";
import { ScrollToTop } from "./scroll-to-top";

export function SiteFrame({
  favoriteIds,
  basketCount,
  children,
}: {
  favoriteIds: number[];
  basketCount: number;
  children: ReactNode;
}): ReactNode {
  return (
    <FavoritesProvider savedIds={favoriteIds}>
      <div className="flex min-h-dvh flex-col max-lg:has-data-action-bar:pb-17 print:block print:min-h-0 print:pb-0!">
        <SkipLink />
        <TopBar />
        <Header basketCount={basketCount} />
        <main id={MAIN_ID} tabIndex={-1} className="flex-1">
          {children}
          <ScrollToTop />
        </main>
        <ChatButton />
        <Footer />
      </div>
      {/* Waiting for the page's last element lays it out once, rather than again for each piece that is parsed. */}
      <link rel="expect" href={`#${BASKET_FORM_ID}`} blocking="render" />
      <AddToBasketForm id={BASKET_FORM_ID} hidden />
    </FavoritesProvider>
  );
}
