import { CircleCheck, MailCheck, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data } from "react-router";
import { confirmResubscription } from "~/features/sales/newsletter/commands.server";
import { AnswerButton, LinkPage } from "~/features/sales/newsletter/link-page";
import { findConfirmation, type Confirmation } from "~/features/sales/newsletter/links.server";
import { consentWording } from "~/features/sales/newsletter/queries.server";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { throwExplained } from "~/platform/failures.server";
import { readFields } from "~/platform/forms/body.server";
import { senderOf } from "~/platform/forms/visitor-form.server";
import { shownWording } from "~/platform/forms/wording.server";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import type { Route } from "./+types/newsletter-confirm";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({
  context,
  params,
}: Route.LoaderArgs): Promise<Reply<{ confirmation: Confirmation | null; wording: Wording }>> {
  const app = context.get(appContext);
  const confirmation = await findConfirmation(app, app.db.read, params.token);
  return data({ confirmation, wording: await consentWording(app) }, confirmation ? 200 : 404);
}

export async function action(args: Route.ActionArgs): Promise<null> {
  if (args.request.method !== "POST") throw data(null, 405);
  const app = args.context.get(appContext);
  const fields = await readFields(args.request);
  const sender = { ...senderOf(args, fields), shown: shownWording(app, fields) };
  await confirmResubscription(app, args.params.token, sender).catch(throwExplained);
  return null;
}

export default function ConfirmResubscription({
  loaderData: { confirmation, wording },
}: Route.ComponentProps): ReactNode {
  if (!confirmation || confirmation.state === "closed") {
    return (
      <LinkPage
        icon={Unlink}
        title={t("site:newsletter.confirm.closed")}
        text={t("site:newsletter.confirm.closedText")}
      >
        <ButtonLink to={href("/newsletter")}>{t("site:newsletter.subscribe")}</ButtonLink>
      </LinkPage>
    );
  }
  const { email, state } = confirmation;
  return state === "open" ? (
    <LinkPage
      icon={MailCheck}
      title={t("site:newsletter.confirm.title")}
      text={t("site:newsletter.confirm.text", { email, wording: wording.text })}
    >
      <AnswerButton label={t("site:newsletter.confirm.button")} sealedWording={wording.sealed} />
    </LinkPage>
  ) : (
    <LinkPage
      icon={CircleCheck}
      title={t("site:newsletter.confirm.done")}
      text={t("site:newsletter.confirm.doneText", { email })}
    />
  );
}
