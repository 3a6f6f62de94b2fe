import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { OnlineUser } from "~/features/panel/presence/presence";
import { t } from "~/locales/translate";
import { Popover } from "~/ui/panel/popover";
import { screenLabel } from "./sections";

export function OnlinePopover({ online, ownId }: { online: OnlineUser[]; ownId: number }): ReactNode {
  return (
    <Popover
      label={t("admin:live.online.withCount", { number: online.length })}
      icon={
        <>
          <Users size={20} />
          <span className="text-sm tabular-nums">{online.length}</span>
        </>
      }
      title={t("admin:live.online.title")}
    >
      <ul className="overflow-y-auto py-1.5">
        {online.map(({ id, name, email, screen }) => (
          <li key={id} className="flex items-center gap-3 px-4 py-2">
            <span
              aria-hidden
              className="relative flex size-9 shrink-0 items-center justify-center rounded-full bg-wash text-sm font-semibold"
            >
              {Array.from(name)[0]?.toLocaleUpperCase("tr")}
              <span className="absolute right-0 bottom-0 size-2.5 rounded-full bg-success ring-2 ring-surface" />
            </span>
            <span className="min-w-0 flex-1">
              <span className="block truncate text-sm font-medium">
                {id === ownId ? t("admin:live.online.you", { name }) : name}
              </span>
              {email && <span className="block truncate text-xs text-muted">{email}</span>}
            </span>
            <span className="max-w-28 text-right text-xs text-muted">
              {t(screenLabel(screen) ?? "admin:live.online.elsewhere")}
            </span>
          </li>
        ))}
      </ul>
    </Popover>
  );
}
