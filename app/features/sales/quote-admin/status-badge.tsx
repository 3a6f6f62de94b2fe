import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { QuoteMail } from "./mails.server";
import type { ShownStatus } from "./quote-rules";

const TONES = {
  new: "accent",
  preparing: "neutral",
  sent: "success",
  accepted: "success",
  cancelled: "neutral",
  declined: "neutral",
  expired: "neutral",
  closed: "neutral",
  spam: "neutral",
} as const;

/** `mail` is the state of the offer's latest mail. Until that has left, the offer is not called sent. */
export function QuoteStatusBadge({
  status,
  mail,
}: {
  status: ShownStatus;
  mail?: QuoteMail["state"];
}): ReactNode {
  if (status === "sent" && mail && mail !== "delivered")
    return (
      <Badge tone={mail === "queued" ? "neutral" : "accent"}>{t(`admin:quotes.mail.states.${mail}`)}</Badge>
    );
  return (
    <Badge tone={TONES[status]}>
      {status === "accepted" && <Check size={14} className="-mt-0.5 mr-1 inline" />}
      {t(`admin:quotes.statuses.${status}`)}
    </Badge>
  );
}
