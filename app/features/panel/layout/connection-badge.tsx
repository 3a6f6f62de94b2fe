import { clsx } from "clsx";
import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { Link } from "~/ui/live/connection";

/** Phones show only the icon. */
export function ConnectionBadge({ link }: { link: Link | undefined }): ReactNode {
  const isConnected = link === "connected";
  return (
    <span aria-live="polite" className="flex sm:mr-1.5">
      {link && (
        <Badge tone={isConnected ? "success" : "accent"}>
          <span className="flex h-4 items-center gap-1.5">
            {isConnected ? <span className="size-1.5 rounded-full bg-current" /> : <WifiOff size={14} />}
            <span className={clsx(isConnected ? "max-sm:sr-only" : "max-[24rem]:sr-only")}>
              {t(isConnected ? "admin:live.connected" : "admin:live.disconnected")}
            </span>
          </span>
        </Badge>
      )}
    </span>
  );
}
