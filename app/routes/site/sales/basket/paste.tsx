import "~/locales/paste-texts.client";
import { useEffect, type ReactNode } from "react";
import { data, redirect, useNavigation } from "react-router";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { visitorOf } from "~/features/sales/basket/replies.server";
import { addToBasket, forBasket, limitPosts, limitReadings } from "~/features/sales/list-review/buyer.server";
import { headingOf, PasteForm } from "~/features/sales/list-review/paste-form";
import { BLANK_SCREEN, type PasteScreen } from "~/features/sales/list-review/review";
import { SHEET_UPLOAD, takePasteStep } from "~/features/sales/list-review/steps.server";
import { useKeptReply } from "~/features/sales/list-review/use-kept-reply";
import { reasonOf } from "~/lib/errors";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders } from "~/platform/cookies.server";
import { withUploads } from "~/platform/forms/body.server";
import { saveOnce } from "~/platform/forms/repeats.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { success, type Reply } from "~/platform/replies.server";
import type { Route } from "./+types/paste";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function action(args: Route.ActionArgs): Promise<Response | Reply<PasteScreen>> {
  const app = args.context.get(appContext);
  const visitor = visitorOf(args);
  await limitPosts(app, visitor);
  const outcome = await withUploads(app, args.request, SHEET_UPLOAD, (body) =>
    takePasteStep(app, body, {
      audience: "buyer",
      beforeReading: () => limitReadings(app, visitor),
      prepare: (reading) => forBasket(app, visitor, reading),
      add: (list, key) =>
        // A first basket has no cookie yet by which a second tap would find it.
        saveOnce(key, async () => {
          const { token, message } = await addToBasket(app, visitor, list, key);
          const cookies = { basketToken: token, toast: success(message, t("site:basket.added")) };
          return redirect(href("/quote"), { status: 303, headers: cookieHeaders(args.url, cookies) });
        }),
    }),
  );
  return "done" in outcome ? outcome.done : data(outcome.screen, outcome.status);
}

/** A lost connection or a refused request leaves the form as it is, with a message. */
export async function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<Partial<PasteScreen> | Reply<Partial<PasteScreen>>> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Response) throw error;
    // The status keeps the router from reloading the page's data.
    return data({ errors: { "": reasonOf(error) ?? t("site:form.unreachable") } }, 503);
  }
}

/** A list that was read and not yet added, for a buyer who looks at another page and comes back. */
let unfinished: PasteScreen | undefined;

export default function PasteList({ actionData }: Route.ComponentProps): ReactNode {
  const screen = useKeptReply(
    actionData as Partial<PasteScreen> | undefined,
    unfinished ?? BLANK_SCREEN,
    (kept, reply) => ({
      ...kept,
      notice: undefined,
      ...reply,
    }),
  );
  const isAdding = useNavigation().formData?.get("step") === "add";
  useEffect(() => {
    unfinished = screen.review && !isAdding ? { ...screen, errors: {}, notice: undefined } : undefined;
  }, [screen, isAdding]);
  const { title, text } = headingOf(screen, "buyer");
  return (
    <Page name={t("paste:title")} trail={[{ label: t("site:basket.title"), to: href("/quote") }]}>
      <PageMeta title={title} noindex />
      <PageTitle>{title}</PageTitle>
      <p className="mt-2 mb-5 max-w-4xl text-muted max-lg:text-sm lg:mb-8">{text}</p>
      <PasteForm screen={screen} audience="buyer" />
    </Page>
  );
}
