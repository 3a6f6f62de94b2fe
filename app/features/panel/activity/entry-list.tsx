import {
  BadgePercent,
  ClipboardList,
  Contact,
  DatabaseBackup,
  Armchair,
  History,
  Inbox,
  LayoutTemplate,
  Mail,
  MessageSquareQuote,
  Newspaper,
  Send,
  Settings,
  ShieldCheck,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDateTime } from "~/lib/dates";
import type { ActivityEntry } from "./entries.server";
import type { Area } from "./filter";

const ICONS: Record<Area, LucideIcon> = {
  catalogue: Armchair,
  campaigns: BadgePercent,
  blog: Newspaper,
  pages: LayoutTemplate,
  messages: Inbox,
  quotes: ClipboardList,
  customers: Contact,
  reviews: MessageSquareQuote,
  newsletter: Mail,
  users: Users,
  mail: Send,
  personalData: ShieldCheck,
  backups: DatabaseBackup,
  settings: Settings,
};

export function EntryList({
  entries,
  formatTime,
}: {
  entries: ActivityEntry[];
  formatTime: (instant: number) => string;
}): ReactNode {
  return (
    <ol className="divide-y">
      {entries.map(({ id, at, area, sentence, who, to }) => {
        const Icon = area ? ICONS[area] : History;
        return (
          <li key={id} className="relative flex items-center gap-3 py-2.5">
            <span className="flex size-9 shrink-0 items-center justify-center rounded-full bg-wash text-muted">
              <Icon size={17} />
            </span>
            <div className="min-w-0">
              <p className="text-sm">
                {to ? (
                  <Link to={to} className="after:absolute after:inset-0 hover:text-accent hover:underline">
                    {sentence}
                  </Link>
                ) : (
                  sentence
                )}
              </p>
              <p className="text-caption text-muted">
                {who} ·{" "}
                <time
                  dateTime={new Date(at).toISOString()}
                  title={formatDateTime(at)}
                  className="whitespace-nowrap"
                >
                  {formatTime(at)}
                </time>
              </p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
