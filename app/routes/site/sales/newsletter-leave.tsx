import { MailX } from "lucide-react";
import type { ReactNode } from "react";
import { PageMeta } from "~/features/content/seo/page-meta";
import { unsubscribe } from "~/features/sales/newsletter/commands.server";
import { AddressField } from "~/features/sales/newsletter/newsletter-block";
import { unsubscribeForm } from "~/features/sales/newsletter/schema.server";
import { UNSUBSCRIBE_FORM } from "~/features/sales/newsletter/subscriber";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { redirectBack, success } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { keepText } from "~/ui/visitor-form/keep-text";
import { SendButton, VisitorForm } from "~/ui/visitor-form/visitor-form";
import type { Route } from "./+types/newsletter-leave";

/** Needs no token, because unsubscribing must also work for someone who never received a mail. */
export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const fields = await readFields(args.request);
  return submitVisitorForm(args, fields, unsubscribeForm(), async ({ email }, { ipAddress }) => {
    await unsubscribe(args.context.get(appContext), email, ipAddress, "website");
    return redirectBack(args, href("/unsubscribe"), { toast: success(t("site:newsletter.leaving.done")) });
  });
}

export const headers = replyHeaders;

export const clientAction = keepText;

export default function LeaveNewsletter(): ReactNode {
  const title = t("site:newsletter.unsubscribe.title");
  return (
    <div className="page-width">
      <PageMeta title={title} noindex />
      <EmptyState as="h1" icon={MailX} title={title} text={t("site:newsletter.leaving.text")}>
        <VisitorForm
          name={UNSUBSCRIBE_FORM}
          action={href("/unsubscribe")}
          className="grid w-80 max-w-full gap-4 text-left"
        >
          <AddressField />
          <SendButton>{t("site:newsletter.unsubscribe.button")}</SendButton>
        </VisitorForm>
      </EmptyState>
    </div>
  );
}
