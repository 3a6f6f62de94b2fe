import type { mail as turkish } from "~/locales/tr/mail";
import type { SomeTextsLike, TextsLike } from "~/locales/translate";

const toBuyer: TextsLike<typeof turkish.toBuyer> = {
  reply: {
    subject: "Re: {{subject}}",
    plainSubject: "About your message",
    greeting: "Hello {{name}}, we are writing about the message you sent through our website.",
  },
  opening: {
    request: {
      greeting: "Hello {{name}}, we are writing about your quote request.",
      subject: "About your quote request",
    },
    offer: {
      greeting: "Hello {{name}}, we are writing about our quote {{number}}.",
      subject: "About our quote {{number}}",
    },
  },
  share: {
    open: "Hello {{name}}, our quote {{number}} is ready. You can review and answer it here: {{link}}",
    change:
      "Hello {{name}}, we have your request about quote {{number}}. Your new quote will appear here when it is ready: {{link}}",
    expired: "Hello {{name}}, our quote {{number}} has expired. You can request a new one here: {{link}}",
    accepted: "Hello {{name}}, thank you for accepting our quote {{number}}. You can find it here: {{link}}",
    deposit:
      "Hello {{name}}, thank you for your order {{number}}. The payment details and its progress are here: {{link}}",
    production: "Hello {{name}}, your order {{number}} is in production. You can follow it here: {{link}}",
    shipping: "Hello {{name}}, your order {{number}} is being dispatched. The details are here: {{link}}",
    delivered:
      "Hello {{name}}, we hope you are pleased with your order {{number}}. We would be glad to hear how you find it: {{link}}",
    declined:
      "Hello {{name}}, we have your answer to quote {{number}}. Should you change your mind, we would be glad to quote again. The earlier quote is here: {{link}}",
    amendment:
      "Hello {{name}}, the change to your order {{number}} is ready. You can review and approve it here: {{link}}",
    cancelled: "Hello {{name}}, your order {{number}} has been cancelled: {{link}}",
    withdrawn: "Hello {{name}}, we have withdrawn our quote {{number}}, and it is no longer valid: {{link}}",
  },
  followUp: {
    request: "Hello {{name}}, we have your quote request. When would suit you to talk through the details?",
    change: "Hello {{name}}, we have the change you asked for on quote {{number}}, and are working on it.",
    late: "Hello {{name}}, we are sorry that your order {{number}} is running later than we expected. We would like to agree a new date with you. Its progress is here:",
    deposit:
      "Hello {{name}}, we can start making your order {{number}} once we have the deposit of {{amount}}. The payment details are here:",
    balance:
      "Hello {{name}}, the balance of {{amount}} on your order {{number}} is now due. The payment details are here:",
    plainDeposit:
      "Hello {{name}}, we can start making your order {{number}} once we have the deposit. Your order is here:",
    expiring:
      "Hello {{name}}, our quote {{number}} is valid until the end of {{date}}. You can review and answer it here:",
    open: "Hello {{name}}, have you had a chance to look at our quote {{number}}? We would be glad to answer any questions. It is here:",
    expired:
      "Hello {{name}}, our quote {{number}} has expired. If you still need the furniture, you can request a new one here:",
    order: "Hello {{name}}, we are writing about your order {{number}}. Its progress is here:",
    other:
      "Hello {{name}}, we are writing about quote {{number}}, which we discussed earlier. Is there anything we can help with?",
  },
};

/** What buyers get. The owner's alerts are always in Turkish. */
export const mail: SomeTextsLike<typeof turkish> = {
  toBuyer,
  frame: {
    unsubscribe: "Unsubscribe",
    linkFallback: "If the button does not work, paste this address into your browser:",
  },
  basket: {
    receipt: {
      subject: "{{brand}} has your quote request",
      text: "We have your request for {{total}} {{total:item|items}}. The link below shows its progress, and your quote once it is ready.",
      private:
        "The link is private to you. Anyone who opens it can see and answer the quote, so share it only with people you trust.",
      notYou: "If you did not send this request, there is nothing you need to do.",
      open: "View my request",
    },
  },
  newsletter: {
    welcome: {
      subject: "Welcome to the {{brand}} newsletter",
      text: "Thank you for subscribing to the {{brand}} newsletter. We will send our new pieces and offers to this address.",
      notYou: "If this was not you, or you change your mind, you can unsubscribe with the link below.",
    },
    confirmation: {
      subject: "Confirm your {{brand}} newsletter subscription",
      text: "We have been asked to subscribe this address to the {{brand}} newsletter again. To confirm, open the link below within {{days}} days.",
      notYou: "If this was not you, there is nothing you need to do. You will stay unsubscribed.",
    },
  },
  offer: {
    subject: "Your quotation from {{brand}}: {{number}}",
    greeting: "Dear {{name}},",
    text: "Please find your quotation attached. You can review it, accept it or request a change at the link below.",
    acceptedText: "A copy of the quotation you accepted is attached. You can also find it at the link below.",
    amendmentSubject: "A change to your {{brand}} order: {{number}}",
    amendmentText:
      "Please find attached the change we have prepared for your order. You can review and approve it at the link below. Until you do, your order stands as it is.",
    total: "Total (incl. any VAT)",
    options:
      "Optional and alternative items are not in the total below. You can choose them on the quotation’s page.",
    picks: "Items chosen",
    open: "View quotation",
  },
};
