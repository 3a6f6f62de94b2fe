import { CircleCheck, MailX, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data } from "react-router";
import { unsubscribe } from "~/features/sales/newsletter/commands.server";
import { AnswerButton, LinkPage } from "~/features/sales/newsletter/link-page";
import { findUnsubscribeAddress } from "~/features/sales/newsletter/links.server";
import { findSubscriber } from "~/features/sales/newsletter/queries.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { addressContext, appContext } from "~/platform/context.server";
import { throwExplained } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import type { Route } from "./+types/unsubscribe";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({
  context,
  params,
}: Route.LoaderArgs): Promise<Reply<{ email: string | null; active: boolean }>> {
  const app = context.get(appContext);
  const email = await findUnsubscribeAddress(app, params.token);
  const subscriber = email === null ? null : await findSubscriber(app.db.read, { email });
  return data({ email, active: subscriber?.active ?? false }, email === null ? 404 : 200);
}

/** Also takes a mail provider's one-click POST, which RFC 8058 forbids answering with a redirect. */
export async function action({ context, params, request }: Route.ActionArgs): Promise<Reply<null>> {
  if (request.method !== "POST") throw data(null, 405);
  const app = context.get(appContext);
  const email = await findUnsubscribeAddress(app, params.token);
  if (email !== null)
    await unsubscribe(app, email, context.get(addressContext) || null).catch(throwExplained);
  return data(null, email === null ? 404 : 200);
}

export default function Unsubscribe({ loaderData: { email, active } }: Route.ComponentProps): ReactNode {
  if (email === null) {
    return (
      <LinkPage
        icon={Unlink}
        title={t("site:newsletter.unsubscribe.unknown")}
        text={t("site:newsletter.unsubscribe.unknownText")}
      >
        <ButtonLink to={href("/unsubscribe")}>{t("site:newsletter.unsubscribe.button")}</ButtonLink>
      </LinkPage>
    );
  }
  return active ? (
    <LinkPage
      icon={MailX}
      title={t("site:newsletter.unsubscribe.title")}
      text={t("site:newsletter.unsubscribe.text", { email })}
    >
      <AnswerButton label={t("site:newsletter.unsubscribe.button")} />
    </LinkPage>
  ) : (
    <LinkPage
      icon={CircleCheck}
      title={t("site:newsletter.unsubscribe.done")}
      text={t("site:newsletter.unsubscribe.doneText", { email })}
    />
  );
}
