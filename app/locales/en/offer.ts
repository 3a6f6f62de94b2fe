import type { offer as turkish } from "~/locales/tr/offer";
import type { TextsLike } from "~/locales/translate";

export const offer: TextsLike<typeof turkish> = {
  unknown: "Quote not found",
  unknownText:
    "The link may be incomplete, or the quote may have been removed. Get in touch and we will send it again.",
  request: "Your request",
  link: "Link to this page",
  keepLink: "This page is private to you. Keep its link to come back to it.",
  questions: "Any questions?",
  pdf: "PDF",
  current: "Open the current quote",
  revisions: "Revisions",
  revision: "Revision {{revision}}",
  note: "Your note",
  optionalNote: "Your note (optional)",
  plan: {
    deposit: "{{percent}}% deposit {{when}}",
    rest: "Remaining {{percent}}% {{when}}",
    whole: "In full {{when}}",
    when: {
      deposit: "on order",
      beforeDelivery: "before delivery",
      onDelivery: "on delivery",
      afterDelivery: "{{days}} {{days:day|days}} after delivery",
    },
  },
  order: {
    stages: "Order progress",
    proforma: "Pro forma invoice",
    paid: "Paid in full",
    copy: "Copy",
    copied: "Copied",
    transferHint:
      "Please quote this reference exactly with your bank transfer. Your payment will show here once we have recorded it.",
    noAccount: "Please contact us for payment details.",
  },
  reason: "Reason (optional)",
  noReason: "I would rather not say",
  reasons: {
    price: "The price does not suit",
    leadTime: "The lead time does not suit",
    competitor: "We chose another supplier",
    project: "The project is cancelled or postponed",
    other: "Another reason",
  },
  amendment: {
    differences: "What changes?",
    more: "Further changes: {{number}}",
    accept: {
      title: "Approve the change",
      text: "Shall we update your order to this revision? Anything you have paid counts towards the new total.",
    },
    decline: {
      title: "Decline the change",
      text: "Would you like to decline this change? Your order is not cancelled, and stands as it is.",
    },
    change: {
      title: "Ask for a correction",
      text: "Tell us what should be different, and we will revise the change.",
    },
    renew: { title: "Ask again", text: "We will prepare this change for you again." },
  },
  picks: {
    hint: "You can choose optional and alternative items on the quote itself.",
    add: "Add to quote",
    choose: "Choose this",
    none: "None of these",
    total: "Total with your choices",
    update: "Update total",
    title: "Your choices",
    nothing: "You have not chosen any optional or alternative items.",
  },
  accept: {
    title: "Accept quote",
    text: "Do you accept this quote and its terms? No payment is taken on this page.",
    button: "I accept",
  },
  decline: {
    title: "Decline quote",
    text: "Would you like to decline this quote? It cannot be accepted afterwards.",
    button: "I decline",
  },
  change: {
    title: "Request a change",
    text: "Quantities, finishes, lead time: tell us what should change, and we will revise the quote.",
    button: "Send request",
  },
  renew: {
    title: "Request a new quote",
    text: "We will prepare a new quote at today’s prices.",
    button: "Send request",
  },
};
