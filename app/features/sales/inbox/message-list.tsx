import { clsx } from "clsx";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher, useLocation } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { excerpt } from "~/lib/turkish-text";
import type { WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { PostButton } from "~/ui/panel/post-button";
import { DeleteAction } from "~/ui/panel/row-action";
import { BulkButton, SelectableList, SelectRow, useSelection, type Selection } from "~/ui/panel/selection";
import { DialogLink } from "~/ui/route-dialog";
import { marksFor, type Message } from "./message";
import { MarkIcon, ReplyButtons } from "./message-actions";

const BULK_BUTTON = "grow text-sm whitespace-nowrap max-sm:px-3";

export function MessageList({
  messages,
  wholeList,
}: {
  messages: Message[];
  wholeList: WholeList;
}): ReactNode {
  const canEdit = useCanEdit();
  const selection = useSelection(messages, wholeList);
  const list = (
    <ul className="card divide-y overflow-hidden">
      {messages.map((message) => (
        <Row key={message.id} message={message} selection={canEdit ? selection : null} />
      ))}
    </ul>
  );
  if (!canEdit) return list;
  return (
    <SelectableList selection={selection} actions={<BulkActions messages={messages} selection={selection} />}>
      {list}
    </SelectableList>
  );
}

function BulkActions({ messages, selection }: { messages: Message[]; selection: Selection }): ReactNode {
  const fetcher = useFetcher();
  const { search } = useLocation();
  const ticked = messages.filter(({ id }) => selection.selected.includes(id));
  // Without JavaScript the selection is unknown, so offer the marks that apply to any row.
  const marks = marksFor((ticked.length > 0 ? ticked : messages).map(({ status }) => status));
  return (
    <fetcher.Form
      id={selection.form}
      method="post"
      action={href("/admin/messages") + search}
      preventScrollReset
      className="flex flex-wrap gap-2 max-sm:w-full"
    >
      {marks.map((mark) => (
        // Clears the selection in a timeout, after the form has been submitted.
        <BulkButton
          key={mark}
          selection={selection}
          name={mark}
          className={BULK_BUTTON}
          onClick={() => setTimeout(selection.select, 0, [])}
        >
          <MarkIcon mark={mark} />
          {t(`admin:inbox.marks.${mark}`)}
        </BulkButton>
      ))}
      <BulkButton selection={selection} name="delete" className={clsx(BULK_BUTTON, "text-danger")}>
        <Trash2 size={18} />
        {t("admin:delete")}
      </BulkButton>
    </fetcher.Form>
  );
}

/** Viewers have no selection. */
function Row({ message, selection }: { message: Message; selection: Selection | null }): ReactNode {
  const { id, kind, name, email, phone, subject, status, createdAt } = message;
  const isUnread = status === "unread";
  return (
    <li
      className={clsx(
        "flex flex-wrap items-start px-2 pt-1 has-checked:bg-wash/60 xl:items-center xl:py-1",
        isUnread && "shadow-[inset_3px_0_var(--color-accent)]",
      )}
    >
      {selection && <SelectRow selection={selection} id={id} subject={name} />}
      <DialogLink
        to={href("/admin/messages/:id", { id })}
        className="group grid min-w-0 flex-1 grid-cols-1 gap-x-6 gap-y-1.5 rounded-lg px-2 pt-2.5 text-sm md:grid-cols-[14rem_minmax(0,1fr)] xl:pb-2.5"
      >
        <div>
          <div className="flex h-6 items-center gap-2">
            <h2
              className={clsx("truncate group-hover:text-accent", isUnread ? "font-semibold" : "font-medium")}
            >
              {name}
            </h2>
            {isUnread && <Badge tone="accent">{t("admin:inbox.statuses.unread")}</Badge>}
          </div>
          <p className="truncate text-caption text-muted">{phone || email}</p>
        </div>
        <div>
          <div className="flex flex-wrap items-baseline justify-between gap-x-4 sm:flex-nowrap">
            <p className={clsx("truncate leading-6", isUnread && "font-semibold")}>
              {subject || t(`admin:inbox.kinds.${kind}`)}
            </p>
            <p className="shrink-0 text-caption text-muted tabular-nums max-sm:hidden">
              {formatDateTime(createdAt)}
            </p>
          </div>
          <p className="line-clamp-2 text-caption text-muted xl:line-clamp-1">
            {excerpt(message.message, 160)}
          </p>
          <p className="mt-1 text-xs text-muted tabular-nums sm:hidden">{formatDateTime(createdAt)}</p>
        </div>
      </DialogLink>
      <div
        className={clsx(
          "flex w-full flex-wrap py-1 xl:ml-2 xl:justify-end",
          selection ? "min-[360px]:pl-7.5 xl:w-66 xl:pl-0" : "xl:w-33",
        )}
      >
        <ReplyButtons message={message} />
        {selection && (
          <div className="flex max-xl:ml-auto">
            {marksFor([status]).map((mark, index) => (
              <PostButton
                // Keyed by index, so that the button keeps the focus when it toggles.
                key={index}
                action={href("/admin/messages")}
                name={mark}
                value={id}
                title={t(`admin:inbox.marks.${mark}`)}
                aria-label={`${t(`admin:inbox.marks.${mark}`)}: ${name}`}
                className="icon-button"
              >
                <MarkIcon mark={mark} />
              </PostButton>
            ))}
            <DeleteAction to={href("/admin/messages/:id/delete", { id })} subject={name} />
          </div>
        )}
      </div>
    </li>
  );
}
