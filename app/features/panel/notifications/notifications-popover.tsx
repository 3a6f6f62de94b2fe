import { clsx } from "clsx";
import {
  Bell,
  CheckCheck,
  ClipboardCheck,
  ClipboardList,
  ClipboardPen,
  ClipboardX,
  Inbox,
  Mail,
  MessageSquareQuote,
  Volume2,
  VolumeX,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Link, useLocation, useRevalidator } from "react-router";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { CountBadge } from "~/ui/badge";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";
import { postQuietly } from "~/ui/live/post-quietly";
import { Popover } from "~/ui/panel/popover";
import { playChime } from "./chime";
import { type Notification, type NotificationKind, type Notifications } from "./notification";
import { setMuted, useMuted } from "./use-muted";

const ICONS: Record<NotificationKind, LucideIcon> = {
  message: Inbox,
  quote: ClipboardList,
  quoteAccepted: ClipboardCheck,
  quoteDeclined: ClipboardX,
  quoteChange: ClipboardPen,
  subscriber: Mail,
  review: MessageSquareQuote,
};

export function NotificationsPopover({ unseen, latest }: Notifications): ReactNode {
  const title = t("admin:live.notifications.title");
  useMarkSeenOnVisit(latest);
  return (
    <Popover
      label={unseen > 0 ? t("admin:live.notifications.withUnseen", { number: unseen }) : title}
      icon={
        <>
          <Bell size={20} />
          <CountBadge count={unseen} />
        </>
      }
      title={title}
      control={<MuteButton />}
    >
      {latest.length === 0 ? (
        <p className="px-4 py-10 text-center text-sm text-muted">{t("admin:live.notifications.empty")}</p>
      ) : (
        <ul className="overflow-y-auto overscroll-contain p-1.5">
          {latest.map((notification) => (
            <Row key={notification.id} {...notification} />
          ))}
        </ul>
      )}
      {unseen > 0 && <MarkAll through={Math.max(...latest.map(({ id }) => id))} />}
    </Popover>
  );
}

/** Marks a notification as seen when its page is opened, however the user got there. */
function useMarkSeenOnVisit(latest: Notification[]): void {
  const { pathname } = useLocation();
  const markSeenAt = useEffectEvent((path: string): void => {
    for (const { id, to, isSeen } of latest)
      if (!isSeen && to === path) void postQuietly(href("/admin/notifications"), { id: String(id) });
  });
  useEffect(() => markSeenAt(pathname), [pathname]);
}

function Row({ id, kind, at, name, to, isSeen }: Notification): ReactNode {
  const Icon = ICONS[kind];
  return (
    <li>
      <Link
        to={to}
        onClick={
          isSeen ? undefined : () => void postQuietly(href("/admin/notifications"), { id: String(id) })
        }
        className="flex items-center gap-3 rounded-lg px-2.5 py-2 -outline-offset-2 hover:bg-wash"
      >
        <span
          className={clsx(
            "flex size-9 shrink-0 items-center justify-center rounded-full",
            isSeen ? "bg-wash text-muted" : "bg-accent/10 text-accent",
          )}
        >
          <Icon size={17} />
        </span>
        <span className="min-w-0 flex-1">
          <span className={clsx("block truncate text-sm", !isSeen && "font-semibold")}>{name}</span>
          <span className="block text-xs text-muted">
            {t(`admin:live.notifications.kinds.${kind}`)} · {formatDateTime(at)}
          </span>
        </span>
        {!isSeen && (
          <span className="relative size-2 shrink-0 rounded-full bg-accent">
            <span className="sr-only">{t("admin:live.notifications.unseen")}</span>
          </span>
        )}
      </Link>
    </li>
  );
}

/** Posts the id of the newest one shown, so that a notification that arrives meanwhile stays unseen. */
function MarkAll({ through }: { through: number }): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  const { revalidate } = useRevalidator();
  const mark = async (): Promise<void> => {
    const isDone = await postQuietly(href("/admin/notifications"), { through: String(through) });
    setHasFailed(!isDone);
    // The event stream also sends this update, but it may be disconnected.
    if (isDone && !hasUnsavedEdits()) await revalidate();
  };
  return (
    <form method="post" action={href("/admin/notifications")} className="border-t p-1.5">
      {hasFailed && (
        <p role="alert" className="px-2.5 py-1.5 text-caption text-danger">
          {t("admin:live.notifications.markFailed")}
        </p>
      )}
      <button
        name="through"
        value={through}
        // A submit would close the popover before a failure could show.
        onClick={(event) => {
          event.preventDefault();
          event.currentTarget.closest("details")?.querySelector("summary")?.focus();
          void mark();
        }}
        className="flex min-h-11 w-full items-center justify-center gap-2 rounded-lg text-sm font-medium hover:bg-wash"
      >
        <CheckCheck size={17} />
        {t("admin:live.notifications.markAll")}
      </button>
    </form>
  );
}

function MuteButton(): ReactNode {
  const muted = useMuted();
  const label = t(muted ? "admin:live.notifications.unmute" : "admin:live.notifications.mute");
  const toggle = (): void => {
    setMuted(!muted);
    if (muted) playChime();
  };
  return (
    <button
      className="icon-button text-muted noscript:hidden"
      aria-label={label}
      title={label}
      onClick={toggle}
    >
      {muted ? <VolumeX size={18} /> : <Volume2 size={18} />}
    </button>
  );
}
