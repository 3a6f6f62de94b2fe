import {
  ArrowLeftRight,
  CalendarCheck,
  ChevronRight,
  CircleCheck,
  FilePen,
  FolderPen,
  ClipboardList,
  HardDrive,
  DatabaseBackup,
  Hourglass,
  ImageOff,
  Inbox,
  MailWarning,
  CloudAlert,
  KeyRound,
  MessageSquareQuote,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "~/locales/translate";
import type { AttentionItem } from "./attention.server";
import { Widget } from "./widget";

const ICONS: Record<AttentionItem["kind"], LucideIcon> = {
  lowSpace: HardDrive,
  newQuotes: ClipboardList,
  changeRequests: FilePen,
  orderChangeRequests: FilePen,
  acceptedQuotes: CircleCheck,
  followUps: CalendarCheck,
  undescribed: FolderPen,
  unread: Inbox,
  pendingReviews: MessageSquareQuote,
  stuckMail: MailWarning,
  offsiteFailed: CloudAlert,
  recoverySheet: KeyRound,
  backupDue: DatabaseBackup,
  campaignEnds: Hourglass,
  rateDrift: ArrowLeftRight,
  withoutPhoto: ImageOff,
};

export function Attention({ attention }: { attention: AttentionItem[] }): ReactNode {
  if (attention.length === 0) return null;
  return (
    <Widget title={t("admin:dashboard.attention.title")}>
      <ul className="-mb-2 columns-xs gap-x-8 *:break-inside-avoid max-md:divide-y">
        {attention.map((item, index) => (
          <AttentionRow key={index} {...item} />
        ))}
      </ul>
    </Widget>
  );
}

function AttentionRow({ kind, text, to }: AttentionItem): ReactNode {
  const Icon = ICONS[kind];
  const summary = (
    <>
      <span className="flex size-9 shrink-0 items-center justify-center rounded-full bg-accent/10 text-accent">
        <Icon size={17} />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block text-sm font-medium group-hover:text-accent">{text}</span>
        <span className="block text-caption text-muted">{t(`admin:dashboard.attention.${kind}Hint`)}</span>
      </span>
    </>
  );
  if (!to) return <li className="flex items-center gap-3 py-2.5">{summary}</li>;
  return (
    <li>
      <Link to={to} className="group flex items-center gap-3 py-2.5">
        {summary}
        <ChevronRight size={18} className="text-muted" />
      </Link>
    </li>
  );
}
