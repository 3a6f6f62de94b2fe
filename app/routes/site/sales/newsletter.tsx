import type { ReactNode } from "react";
import { Page } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { subscribe } from "~/features/sales/newsletter/commands.server";
import { NewsletterBlock } from "~/features/sales/newsletter/newsletter-block";
import { consentWording } from "~/features/sales/newsletter/queries.server";
import { subscriptionForm } from "~/features/sales/newsletter/schema.server";
import { NEWSLETTER_FORM } from "~/features/sales/newsletter/subscriber";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { shownWording } from "~/platform/forms/wording.server";
import { isMailOn } from "~/platform/mail/account.server";
import { redirectBack, success } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/newsletter";

export async function loader({ context }: Route.LoaderArgs): Promise<{ wording: Wording }> {
  return { wording: await consentWording(context.get(appContext)) };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const fields = await readFields(args.request);
  return submitVisitorForm(args, fields, subscriptionForm(), async (subscription, sender) => {
    await subscribe(app, subscription, { ...sender, shown: shownWording(app, fields) });
    const returning = t(`site:newsletter.returning.${(await isMailOn(app)) ? "byMail" : "byAsking"}`);
    const toast = success(
      `${t("site:newsletter.subscribed.text")} ${returning}`,
      t("site:newsletter.subscribed.title"),
    );
    return redirectBack(args, href("/newsletter"), { toast }, `#${NEWSLETTER_FORM}`);
  });
}

export const headers = replyHeaders;

export const clientAction = keepText;

export default function Newsletter({ loaderData: { wording } }: Route.ComponentProps): ReactNode {
  const title = t("site:newsletter.name");
  return (
    <Page name={title}>
      <PageMeta title={title} description={t("site:newsletter.text")} />
      <NewsletterBlock as="h1" wording={wording} />
    </Page>
  );
}
