import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteStatus } from "~/features/quotes/quote";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";

const TONES = {
  new: "accent",
  preparing: "neutral",
  sent: "success",
  accepted: "success",
  declined: "neutral",
  expired: "neutral",
  spam: "neutral",
} as const;

export function QuoteStatusBadge({ status }: { status: QuoteStatus }): ReactNode {
  return (
    <Badge tone={TONES[status]}>
      {status === "accepted" && <Check size={14} className="-mt-0.5 mr-1 inline" />}
      {t(`admin:quoteDesk.statuses.${status}`)}
    </Badge>
  );
}
