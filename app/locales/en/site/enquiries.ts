import type { site } from "~/locales/tr/site";
import type { TextsLike } from "~/locales/translate";

export const inbox: TextsLike<typeof site.inbox> = {
  fields: { name: "Full name", email: "Email", phone: "Phone", subject: "Subject", message: "Your message" },
  requiredNote: "Fields marked * are required",
  notice:
    "We use your name, number and message only to reply to you, under Turkish data protection law (KVKK).",
  willReply: "We will be in touch shortly.",
  failed: "We could not send your message",
  contact: {
    title: "Write to us",
    text: "Tell us about your project or ask a question, and we will get back to you.",
    placeholder: "Products, quantities, where and when you need them…",
    send: "Send message",
    sent: "Your message has been sent",
  },
  quick: {
    title: "Quick enquiry",
    text: "For a quick question, your name and number will do.",
    message: "Your question",
    placeholder: "For example: is this chair in stock?",
    send: "Send",
    sent: "We have your message",
    subject: "Quick enquiry",
    noMessage: "Sent from the quick enquiry form",
  },
  callback: {
    title: "Request a call",
    text: "Leave your number and we will ring you.",
    message: "Your note",
    placeholder: "For example: afternoons suit me best.",
    send: "Call me back",
    sent: "We have your message",
    subject: "Call-back request",
  },
  rules: {
    name: {
      required: "Please enter your name",
      tooShort: "Your name needs at least 2 characters",
      tooLong: "Your name can have up to 50 characters",
    },
    subject: {
      tooShort: "The subject needs at least 3 characters",
      tooLong: "The subject can have up to 100 characters",
    },
    message: {
      tooShort: "Your message needs at least {{min}} characters",
      tooLong: "Your message can have up to 1,000 characters",
    },
    badPhone: "Please enter a valid phone number, starting with + and its country code",
    phoneRequired: "Please enter your phone number",
    phoneTooShort: "That number is too short. Please start with + and its country code",
  },
};

export const reviews: TextsLike<typeof site.reviews> = {
  title: "Customer reviews",
  all: "All reviews",
  outOf: "{{stars}} out of 5",
  total: "{{total}} {{total:review|reviews}}",
  source:
    "Only customers who have accepted a quote can write a review. We read each one before it is published.",
  sample: "Sample review",
  rate: "Review your order",
  quote: "Quote {{number}}",
  intro: "Once your furniture has arrived, tell us how you find it. You can review each product once.",
  fields: { stars: "Your rating", text: "Your review (optional)", name: "Name to show" },
  stars: "{{stars}} {{stars:star|stars}}",
  namePlaceholder: "Your name, initials or business",
  notice:
    "Once we have read them, your rating, your review and this name will be public on the product’s page.",
  send: "Send review",
  thanks: "Thank you",
  thanksText: "We have your review.",
  received: "Received",
  published: "Published",
  alreadyRated: "You have already reviewed this product, so this review was not saved.",
  notRateable: "You can review only the products of an order that has been delivered.",
  rules: {
    stars: "Please choose a rating from 1 to 5",
    name: "Please enter a name of at least 2 characters",
    tooLong: "Please use up to {{max}} characters",
  },
};

export const newsletter: TextsLike<typeof site.newsletter> = {
  name: "Newsletter",
  title: "Be the first to hear",
  text: "New pieces and offers, straight to your inbox. You can unsubscribe at any time.",
  email: "Your email address",
  yourName: "Your name (optional)",
  consent: "I would like to hear about products and offers by email.",
  subscribe: "Subscribe",
  shortName: "Your name needs at least 2 characters",
  failed: "We could not subscribe you",
  sendAgain:
    "The form looked as if it had been filled in automatically, so it was not saved. Please send it once more.",
  subscribed: { title: "Thank you", text: "You are now subscribed to our newsletter." },
  returning: {
    byMail: "If you unsubscribed before, open the link we have emailed you to start again.",
    byAsking: "If you unsubscribed before, please contact us to start again.",
  },
  leaving: {
    link: "Unsubscribe",
    text: "Enter the address you subscribed with, and we will stop writing to it.",
    done: "If this address was on our list, it has been unsubscribed.",
    failed: "We could not unsubscribe you. Please try again.",
  },
  unsubscribe: {
    title: "Unsubscribe from our newsletter",
    text: "Would you like to unsubscribe {{email}}?",
    button: "Unsubscribe",
    done: "You have been unsubscribed",
    doneText: "We will send no more newsletters to {{email}}.",
    unknown: "We do not recognise this link",
    unknownText: "It may be incomplete. Open it again from the email, or enter your address to unsubscribe.",
  },
  confirm: {
    title: "Confirm your subscription",
    text: "Your consent for {{email}}: “{{wording}}”",
    button: "Confirm subscription",
    done: "You are subscribed",
    doneText: "We will send new pieces and offers to {{email}}.",
    closed: "This link is no longer valid",
    closedText: "It may have expired or been used already. Fill in the form to get a new one.",
  },
};
