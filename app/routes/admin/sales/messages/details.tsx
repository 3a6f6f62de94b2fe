import { ClipboardList, ListChecks, Trash2 } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Form, useFetcher, type ShouldRevalidateFunctionArgs } from "react-router";
import { LinkedCustomer } from "~/features/sales/customer-admin/link-parts";
import { readCustomerLink, type CustomerLink } from "~/features/sales/customer-admin/links.server";
import { LogList } from "~/features/sales/follow-up/log-list";
import { listEntries, type LogEntry } from "~/features/sales/follow-up/log.server";
import { marksFor, type Message } from "~/features/sales/inbox/message";
import { MarkIcon } from "~/features/sales/inbox/message-actions";
import { MessageDetails } from "~/features/sales/inbox/message-details";
import { findMessages } from "~/features/sales/inbox/queries.server";
import { applyMark } from "~/features/sales/inbox/selection.server";
import { quoteOfMessage } from "~/features/sales/quote-admin/queries.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { afterOwnWrite, paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { redirectToList, found, idParam, redirectBack } from "~/platform/replies.server";
import { Button, buttonClass, ButtonLink } from "~/ui/button";
import { DialogBody, DialogFooter, DialogLink, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/details";

const FOOTER_BUTTON = "whitespace-nowrap max-sm:min-w-2/5 max-sm:px-3 max-sm:text-sm";

interface Data {
  message: Message;
  quoteId: number | null;
  link: CustomerLink;
  log: LogEntry[];
}

export async function loader(args: Route.LoaderArgs): Promise<Data> {
  const db = panel(args).app.db.read;
  const id = idParam(args.params);
  const [message] = await findMessages(db, [id]);
  return {
    message: found(message),
    quoteId: await quoteOfMessage(db, id),
    link: found(await readCustomerLink(db, { table: "messages", id })),
    log: await listEntries(db, { table: "messages", id }),
  };
}

export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return paramsChanged(args) || afterOwnWrite(args);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readFields(args.request);
  const toast = await applyMark(args, fields);
  if (!fields.has("opened")) return redirectToList(args, "/admin/messages", toast);
  return redirectBack(args, href("/admin/messages"), toast.tone === "error" ? { toast } : {});
}

export default function MessageDialog({
  loaderData: { message, quoteId, link, log },
}: Route.ComponentProps): ReactNode {
  const { id, name, status } = message;
  const canEdit = useCanEdit();
  useReadOnOpening(id, canEdit && status === "unread");
  return (
    <RouteDialog title={name}>
      <DialogBody>
        <MessageDetails
          message={message}
          history={
            <>
              {status !== "spam" && (
                <LinkedCustomer link={link} dialog={href("/admin/messages/:id/customer", { id })} />
              )}
              <LogList entries={log} />
            </>
          }
        >
          {(quoteId !== null || canEdit) && (
            <ButtonLink
              to={quoteId === null ? `${href("/admin/quotes/new")}?message=${id}` : adminQuotePath(quoteId)}
              variant="secondary"
              className="grow max-sm:w-full max-sm:text-sm"
            >
              <ClipboardList size={18} />
              {t(quoteId === null ? "admin:quotes.fromMessage" : "admin:quotes.ofMessage")}
            </ButtonLink>
          )}
          {quoteId === null && canEdit && message.message !== "" && (
            <ButtonLink
              to={`${href("/admin/quotes/new")}?message=${id}&match=1`}
              variant="secondary"
              className="grow max-sm:w-full max-sm:text-sm"
            >
              <ListChecks size={18} />
              {t("admin:quotes.matchMessage")}
            </ButtonLink>
          )}
        </MessageDetails>
      </DialogBody>
      <Form method="post" preventScrollReset>
        <DialogFooter closeLabel={t("close")}>
          {canEdit && (
            <>
              <DialogLink
                to={href("/admin/messages/:id/delete", { id })}
                replace
                className={buttonClass("secondary", `${FOOTER_BUTTON} text-danger`)}
              >
                <Trash2 size={18} />
                {t("admin:delete")}
              </DialogLink>
              {marksFor([status]).map((mark) => (
                <Button key={mark} name={mark} value={id} variant="secondary" className={FOOTER_BUTTON}>
                  <MarkIcon mark={mark} />
                  {t(`admin:inbox.marks.${mark}`)}
                </Button>
              ))}
            </>
          )}
        </DialogFooter>
      </Form>
    </RouteDialog>
  );
}

/** Marks the message as read with a POST, so that prefetching its link does not. */
function useReadOnOpening(id: number, isUnread: boolean): void {
  const { submit } = useFetcher();
  const opened = useRef<number>(undefined);
  useEffect(() => {
    if (opened.current === id) return;
    opened.current = id;
    if (isUnread) void submit({ read: id, opened: "" }, { method: "post" });
  }, [id, isUnread, submit]);
}
