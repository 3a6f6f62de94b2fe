import type { site as turkish } from "~/locales/tr/site";
import type { TextsLike } from "~/locales/translate";
import { basket } from "./basket";
import { listing, productPage } from "./catalogue";
import { blog, campaigns, contact, pages } from "./content";
import { inbox, newsletter, reviews } from "./enquiries";

export const site: TextsLike<typeof turkish> = {
  basket,
  campaigns,
  blog,
  reviews,
  pages,
  contact,
  inbox,
  newsletter,
  ...listing,
  ...productPage,
  price: {
    plusVat: "+ VAT",
    gross: "{{amount}} incl. {{percent}}% VAT",
    starting: "Starting price",
    was: "Was:",
    onRequest: "Price on request",
    discount: "Offer",
    percentOff: "{{percent}}% off",
  },
  defaults: {
    brand: "Furniture Catalogue",
    heroTitle: "Furniture that suits your space",
    heroText: "Find what you need in our catalogue.",
  },
  footer: { quickLinks: "Quick links", rights: "© {{brand}}. All rights reserved.", admin: "Staff sign-in" },
  nav: { campaigns: "Offers", blog: "Journal", about: "About us", contact: "Contact" },
  projects: {
    title: "Projects",
    one: "Project",
    text: "Places we have furnished.",
    all: "All projects",
    others: "More projects",
    used: "Furniture in this project",
    usedIn: "Where it has been used",
    similar: "Planning something similar?",
    similarText: "Add these pieces to your basket, set the quantities and request a quote.",
  },
  share: { on: "Share on {{name}}", copy: "Copy link", copied: "Copied", device: "Share with another app" },
  slider: {
    label: "Highlights",
    previous: "Previous slide",
    next: "Next slide",
    show: "Slide {{number}}",
    pause: "Pause",
    play: "Play",
    defaultLink: "Take a look",
    empty: "There are no slides yet",
  },
  notFound: {
    text: "This page may have moved or been removed. You can search our products, or carry on from one of the pages below.",
    back: "Go back",
    popular: "Popular pages",
    chat: "Message us on WhatsApp",
  },
  disk: {
    full: "Our server is out of space, so we could not save this. What you wrote is still here; please send it again shortly, or call us.",
    unwritable:
      "Our server cannot save anything just now. What you wrote is still here; please send it again shortly, or call us.",
  },
  form: {
    sending: "Sending…",
    invalid: "Not sent. Please correct the marked fields.",
    unreachable:
      "We could not reach the server. What you wrote is still here; please check your connection and send it again.",
    tooMany:
      "Too many forms were sent in a short time. What you wrote is still here; please send it again in {{minutes}} {{minutes:minute|minutes}}.",
    leaveBlank: "Leave this field empty",
    consentRequired: "Please give your consent",
    privacyLink: "Read our privacy policy",
  },
  home: "Home",
  downloadCatalogue: "Download our catalogue (PDF)",
  otherLanguage: "Türkçe",
  mainMenu: "Main menu",
  topBar: "Contact details",
  scrollToTop: "Back to top",
  backHome: "Back to the home page",
  contactUs: "Contact us",
  exploreProducts: "Explore the range",
};
