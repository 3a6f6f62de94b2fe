import "~/locales/area-texts.client";
import "~/locales/list-texts.client";
import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data } from "react-router";
import { PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { onOffer } from "~/features/sales/basket/basket";
import { SummaryCard, TWO_COLUMNS } from "~/features/sales/basket/layout";
import { LineList } from "~/features/sales/basket/line-list";
import { TotalsList } from "~/features/sales/basket/totals-list";
import { openLinked } from "~/features/sales/lists/commands.server";
import { StepForm } from "~/features/sales/lists/name-form";
import { readLinked, type LinkedList } from "~/features/sales/lists/queries.server";
import { holderOf, redirectAfter } from "~/features/sales/lists/replies.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { failure, redirectBack, type Reply } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/linked";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

/** Changes nothing, since a chat's preview or a browser's prefetch may be the reader. */
export async function loader(args: Route.LoaderArgs): Promise<Reply<LinkedList | null>> {
  const list = await readLinked(args.context.get(appContext), args.params.token, holderOf(args));
  return data(list, list ? 200 : 404);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  try {
    const opened = await openLinked(args.context.get(appContext), holderOf(args), args.params.token);
    return redirectAfter(args, href("/quote"), opened);
  } catch (error) {
    const { message } = explainFailure(error, t("errors.generic"), "site");
    return redirectBack(args, href("/quote/lists"), { toast: failure(message) });
  }
}

// Without `Page`, whose breadcrumb data would repeat the token. A preview gets neither the name nor the lines.
export default function LinkedListPage({ loaderData: list }: Route.ComponentProps): ReactNode {
  if (!list) {
    const title = t("site:basket.shared.gone");
    return (
      <EmptyState as="h1" icon={Unlink} title={title} text={t("lists:invitation.goneText")}>
        <PageMeta title={title} noindex />
        <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
      </EmptyState>
    );
  }
  const { name, lines, areas, hasOther } = list;
  return (
    <div className="page-width pt-7 lg:pt-12">
      <PageMeta title={t("lists:invitation.title")} noindex />
      <div className="wrap-anywhere">
        <PageTitle>{name}</PageTitle>
      </div>
      <p className="mt-2 max-w-3xl text-muted max-lg:text-sm">
        {t("lists:invitation.text")} {hasOther && t("lists:invitation.safe")}
      </p>
      <div className={TWO_COLUMNS}>
        {lines.length > 0 ? (
          <LineList lines={lines} areas={areas} photoClassName="w-20 sm:w-28" />
        ) : (
          <p className="py-6 text-muted">{t("lists:invitation.empty")}</p>
        )}
        <SummaryCard>
          {onOffer(lines).length > 0 && <TotalsList lines={lines} />}
          <StepForm listId={null} data-action-bar className="action-bar lg:flex-col">
            <Button className="grow">{t("lists:invitation.open")}</Button>
          </StepForm>
        </SummaryCard>
      </div>
    </div>
  );
}
