import type { admin as turkish } from "~/locales/tr/admin";
import type { SomeTextsLike } from "~/locales/translate";

const defaultText = `This page explains what our forms collect, which cookies are kept in your browser, and when you are connected to other sites.

## Forms

When you send a message or a quote request, we keep what you wrote so that we can reply. With it we keep the time, the wording you were shown on the form, your IP address and your browser’s details.

When you subscribe to our newsletter, we keep your email address, and your name if you gave it, in the same way. You can unsubscribe at any time with the link in our emails, or by contacting us. Records of giving or withdrawing consent are kept afterwards as evidence.

## Quotes and reviews

The quotes we prepare for you are kept in your customer record, with your contact and billing details, your answers, your payments and our notes. We also record when a quote was first and last opened, without using cookies. Anyone with your private link can see your quote, so share it only with people you trust. Quotes you have accepted are business records, and are kept even if you ask us to erase your data.

When you review a product, your rating, your review, the name you chose and the date are published once we have read them. Nothing else from your quote is published. You can ask us to remove your review at any time.

## Tracking and advertising

This site uses no advertising, analytics or tracking cookies. We count page views, the sites that visits come from and searches that find nothing, as totals and without cookies.

## Cookies

No cookie is set until you make a choice. These are the ones we use:

- **vitrin_theme:** keeps your choice of light or dark theme for a year.
- **vitrin_favorites:** keeps the numbers of your favourite products for a year.
- **vitrin_basket:** keeps the random key to your quote basket. The cookie and the basket on our server are deleted 90 days after the last change.
- **vitrin_lists:** keeps the random keys to the lists you have named. The cookie and the lists on our server are deleted a year after their last use.
- **vitrin_toast:** keeps the notice shown after an action, for a minute at most.
- **vitrin_session:** keeps our staff signed in to the admin panel.
- **vitrin_device:** recognises, for a year, a browser that our staff have signed in with.

You can delete cookies in your browser’s settings at any time. Your theme, favourites and basket are then reset.

## Maps and other sites

The map on our contact page loads only when you click on it. Only then does your browser connect to the map’s provider.

Links to WhatsApp, social media, sharing and directions take you to other sites, where their own privacy terms apply. If a page includes an image from another site, your browser downloads it from that site.

## Your questions

To ask for a copy of the information we hold about you, to have it erased, or to ask a question, please use the details on our [contact page](/contact).`;

/** The panel is in Turkish. These are its texts that reach visitors. */
export const admin: SomeTextsLike<typeof turkish> = {
  pages: {
    privacy: {
      defaultText,
      defaultConsent: "I agree to the processing of my personal data.",
    },
  },
  conflict: { deleted: "This no longer exists. It may have been deleted." },
};
