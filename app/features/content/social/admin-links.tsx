import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { StatusBadge } from "~/ui/panel/status-badge";
import { PlatformMark } from "~/ui/platform-mark";
import type { SocialLink } from "./social";

export function AdminLinks({ links }: { links: SocialLink[] }): ReactNode {
  return (
    <ul className="grid gap-x-8 gap-y-4 md:grid-cols-2">
      {links.map(({ platform, displayName, url, isActive }) => (
        <li key={platform} className="flex min-w-0 items-center gap-3">
          <span className="flex size-10 shrink-0 items-center justify-center rounded-full bg-wash">
            <PlatformMark platform={platform} />
          </span>
          <div className="min-w-0 flex-1">
            <p className="text-sm font-medium">{displayName}</p>
            <p className="truncate text-caption text-muted">{url || t("admin:contact.notSet")}</p>
          </div>
          {url && <StatusBadge active={isActive} />}
        </li>
      ))}
    </ul>
  );
}
