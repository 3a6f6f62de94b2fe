import "~/locales/list-texts.client";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { TWO_COLUMNS } from "~/features/sales/basket/layout";
import {
  createList,
  nameList,
  removeList,
  renewLink,
  switchList,
} from "~/features/sales/lists/commands.server";
import type { ListReply, ListSummary } from "~/features/sales/lists/list";
import { ListCard } from "~/features/sales/lists/list-card";
import { NameForm } from "~/features/sales/lists/name-form";
import { readLists } from "~/features/sales/lists/queries.server";
import { holderOf, redirectAfter } from "~/features/sales/lists/replies.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders } from "~/platform/cookies.server";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { Refusal } from "~/platform/refusal";
import { failure, type Reply } from "~/platform/replies.server";
import type { Route } from "./+types/overview";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader(args: Route.LoaderArgs): Promise<{ lists: ListSummary[] }> {
  return { lists: await readLists(args.context.get(appContext), holderOf(args)) };
}

export async function action(args: Route.ActionArgs): Promise<Response | Reply<ListReply>> {
  const app = args.context.get(appContext);
  const holder = holderOf(args);
  const fields = await readFields(args.request);
  const intent = textField(fields, "intent");
  const id = parseId(textField(fields, "list"));
  const name = textField(fields, "name");
  const [basket, here] = [href("/quote"), href("/quote/lists")];
  try {
    if (intent === "create") return redirectAfter(args, basket, await createList(app, holder, name));
    if (intent === "open") return redirectAfter(args, basket, await switchList(app, holder, id));
    if (intent === "name") return redirectAfter(args, here, await nameList(app, holder, id, name));
    if (intent === "renew") return redirectAfter(args, here, await renewLink(app, holder, id));
    if (intent === "delete" || intent === "forget")
      return redirectAfter(args, here, await removeList(app, holder, id, intent));
    throw new Refusal(t("errors.unreadable"));
  } catch (error) {
    const { status, message } = explainFailure(error, t("errors.generic"), "site");
    if (fields.has("name") && status !== 404) return data({ id, name, error: message }, status);
    return redirect(here, { status: 303, headers: cookieHeaders(args.url, { toast: failure(message) }) });
  }
}

export default function Lists({ loaderData: { lists }, actionData: reply }: Route.ComponentProps): ReactNode {
  const title = t("site:basket.lists.title");
  return (
    <Page name={title} trail={[{ label: t("site:basket.title"), to: href("/quote") }]}>
      <PageMeta title={title} noindex />
      <PageTitle>{title}</PageTitle>
      <p className="mt-2 mb-5 text-muted max-lg:text-sm">{t("lists:intro")}</p>
      <div className={TWO_COLUMNS}>
        <div className="grid min-w-0 gap-4 empty:hidden">
          {lists.map((list) => (
            <ListCard key={list.id} list={list} reply={reply} />
          ))}
        </div>
        <div className="min-w-0 space-y-4">
          <section aria-labelledby="new-list" className="card p-5 sm:p-6">
            <h2 id="new-list" className="heading text-2xl">
              {t("lists:create")}
            </h2>
            <p className="mt-1 mb-4 text-sm text-muted">{t("lists:createText")}</p>
            <NameForm listId={null} label={t("lists:newName")} button={t("lists:start")} reply={reply} />
          </section>
          <p className="px-1 text-caption text-muted">{t("lists:keeping")}</p>
        </div>
      </div>
    </Page>
  );
}
