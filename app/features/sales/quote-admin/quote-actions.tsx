import {
  Archive,
  ArchiveRestore,
  Ban,
  Copy,
  Pencil,
  PhoneIncoming,
  RefreshCw,
  Send,
  ShieldAlert,
  ShieldCheck,
  Trash2,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass, ButtonLink } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { DialogLink } from "~/ui/route-dialog";
import type { AdminQuote } from "./details.server";
import { awaitsAnswer, canClose, adminQuotePath } from "./quote-rules";

const BUTTON = "grow max-sm:px-3";

/** What moves the quote on. The next step is the primary button. */
export function NextSteps({ quote, isReissuable }: { quote: AdminQuote; isReissuable: boolean }): ReactNode {
  const { id, status, draft, sent, order } = quote;
  const path = adminQuotePath(id);
  if (order?.cancellation) {
    return (
      <PostButton action={path} name="restore" className={buttonClass("secondary")}>
        <Undo2 size={18} />
        {t("admin:outcomes.cancel.restore")}
      </PostButton>
    );
  }
  if (status === "spam") {
    return (
      <PostButton action={path} name="not_spam" className={buttonClass()}>
        <ShieldCheck size={18} />
        {t("admin:inbox.marks.notSpam")}
      </PostButton>
    );
  }
  if (status === "closed") {
    return (
      <PostButton action={path} name="reopen" className={buttonClass()}>
        <ArchiveRestore size={18} />
        {t("admin:quotes.close.reopen")}
      </PostButton>
    );
  }
  const editsNext =
    !draft && !isReissuable && (status === "new" || status === "preparing" || order?.amendment === "change");
  const start = order ? "amend" : sent.length > 0 ? "revise" : "prepare";
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full">
      {awaitsAnswer(quote) && (
        <DialogLink
          to={href("/admin/quotes/:id/answer", { id })}
          className={buttonClass("secondary", BUTTON)}
        >
          <PhoneIncoming size={18} />
          {t("admin:quotes.answer.title")}
        </DialogLink>
      )}
      <ButtonLink
        to={href("/admin/quotes/:id/edit", { id })}
        variant={editsNext ? "primary" : "secondary"}
        className={BUTTON}
      >
        <Pencil size={18} />
        {draft ? t("admin:edit") : t(`admin:quotes.details.${start}`)}
      </ButtonLink>
      {(draft || isReissuable) && (
        <DialogLink to={href("/admin/quotes/:id/send", { id })} className={buttonClass("primary", BUTTON)}>
          {draft ? <Send size={18} /> : <RefreshCw size={18} />}
          {t(`admin:quotes.details.${draft ? "send" : "reissue"}`)}
        </DialogLink>
      )}
    </div>
  );
}

export function CopyLink({ id }: { id: number }): ReactNode {
  return (
    <DialogLink to={href("/admin/quotes/:id/copy", { id })} className={buttonClass("secondary", "w-full")}>
      <Copy size={18} />
      {t("admin:quoteStart.copy.title")}
    </DialogLink>
  );
}

export function Removals({ quote }: { quote: AdminQuote }): ReactNode {
  const { id, status, number, order } = quote;
  if (order?.cancellation) return null;
  if (order) {
    return (
      <DialogLink
        to={href("/admin/quotes/:id/cancel", { id })}
        className={buttonClass("secondary", "w-full text-danger")}
      >
        <Ban size={18} />
        {t("admin:outcomes.cancel.title")}
      </DialogLink>
    );
  }
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {canClose(quote) && (
        <DialogLink to={href("/admin/quotes/:id/close", { id })} className={buttonClass("secondary", BUTTON)}>
          <Archive size={18} />
          {t(`admin:quotes.close.${number ? "offer" : "request"}.title`)}
        </DialogLink>
      )}
      {status === "new" && (
        <PostButton action={adminQuotePath(id)} name="spam" className={buttonClass("secondary", BUTTON)}>
          <ShieldAlert size={18} />
          {t("admin:inbox.marks.spam")}
        </PostButton>
      )}
      <DialogLink
        to={href("/admin/quotes/:id/delete", { id })}
        className={buttonClass("secondary", "text-danger")}
      >
        <Trash2 size={18} />
        {t("admin:quotes.remove.title")}
      </DialogLink>
    </div>
  );
}
