/** They all take STARTTLS on this port, which hosting companies block less often than 465. */
export const SUBMISSION_PORT = 587;

/** A blank host is typed by the owner. */
export const PROVIDERS = [
  { name: "google", host: "smtp.gmail.com" },
  { name: "yandex", host: "smtp.yandex.com" },
  { name: "microsoft", host: "smtp.office365.com" },
  { name: "brevo", host: "smtp-relay.brevo.com" },
  { name: "smtp2go", host: "mail.smtp2go.com" },
  { name: "other", host: "" },
] as const;

export type Provider = (typeof PROVIDERS)[number]["name"];
