import { Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { data, Form, Outlet, type ShouldRevalidateFunctionArgs } from "react-router";
import { confirmTargets, ignoreAddresses } from "~/features/content/redirects/commands.server";
import {
  addressesOf,
  countRedirects,
  listSureProposals,
  readWaitingPage,
  type WaitingAddress,
} from "~/features/content/redirects/queries.server";
import { RedirectsHeader, type RedirectCounts } from "~/features/content/redirects/redirect-tabs";
import { targetsForm } from "~/features/content/redirects/schema.server";
import { WaitingList } from "~/features/content/redirects/waiting-list";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { formatNumber } from "~/lib/numbers";
import { requestedPage, type Paging } from "~/lib/paging";
import { afterOwnWrite } from "~/lib/revalidation";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { chosenIds } from "~/platform/forms/selection.server";
import { submitFields, type FormOutcome } from "~/platform/forms/submit.server";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/waiting";

interface Screen {
  counts: RedirectCounts;
  addresses: WaitingAddress[];
  paging: Paging;
  sure: number;
}

export async function loader(args: Route.LoaderArgs): Promise<Screen> {
  const { app } = panel(args);
  return {
    ...(await readWaitingPage(app, requestedPage(args.url.searchParams))),
    counts: await countRedirects(app),
    sure: (await listSureProposals(app)).length,
  };
}

// Visitors add to the list, which must not move under the owner's typing.
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return afterOwnWrite(args) || args.currentUrl.href !== args.nextUrl.href;
}

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const done = (total: number): Toast =>
    success(t("admin:redirects.confirmed", { total: formatNumber(total) }));
  if (fields.has("sure") || fields.has("ignore")) {
    const toast = await attempt(t("admin:failed"), async () => {
      if (fields.has("sure")) return done(await confirmTargets(app, actor, await listSureProposals(app)));
      await ignoreAddresses(app, actor, chosenIds(fields, "ignore"));
      return success(t("admin:redirects.ignored"));
    });
    const typed = fields.has("ignore") && (await typedTargets(args, fields));
    return typed
      ? data({ result: { initialValue: typed }, pictures: [] })
      : redirectToList(args, "/admin/redirects", toast);
  }
  return submitFields(fields, targetsForm(), {
    failure: t("admin:failed"),
    async save(targets) {
      // One that another tab has settled is no longer waiting.
      const addresses = await addressesOf(
        app.db.read,
        targets.map(({ id }) => id),
      );
      const chosen = targets.flatMap(({ id, ...target }) =>
        addresses.has(id) ? { ...target, address: addresses.get(id) ?? "" } : [],
      );
      return redirectToList(args, "/admin/redirects", done(await confirmTargets(app, actor, chosen)));
    },
  });
}

function proposedTargets(addresses: WaitingAddress[]): Record<string, string> {
  return Object.fromEntries(addresses.map(({ id, proposal }) => [`target_${id}`, proposal?.path ?? ""]));
}

/** The page's boxes with what was typed in them, or null if nothing was. */
async function typedTargets(
  args: Route.ActionArgs,
  fields: FormData,
): Promise<Record<string, string> | null> {
  const proposed = Object.entries(proposedTargets((await loader(args)).addresses));
  const typed = proposed.map(
    ([name, path]) => [name, fields.has(name) ? textField(fields, name) : path] as const,
  );
  return typed.some(([, path], nth) => path !== proposed[nth]?.[1]) ? Object.fromEntries(typed) : null;
}

export const clientAction = keepDraft;

export default function WaitingAddresses({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { counts, addresses, paging, sure } = loaderData;
  const canEdit = useCanEdit();
  const proposed = proposedTargets(addresses);
  return (
    <div className="max-w-5xl">
      <RedirectsHeader counts={counts} isWaiting />
      {addresses.length === 0 ? (
        <EmptyState
          icon={Signpost}
          title={t("admin:redirects.noneWaiting")}
          text={t("admin:redirects.noneWaitingText")}
        />
      ) : (
        <>
          {canEdit && sure > 0 && (
            <Form
              method="post"
              className="card mb-4 flex flex-wrap items-center justify-between gap-3 p-4 sm:px-6"
            >
              <p className="min-w-0 flex-1 basis-64 text-sm">
                {t("admin:redirects.sureText", { total: formatNumber(sure) })}
              </p>
              <Button name="sure" value="all" className="max-sm:grow">
                {t("admin:redirects.confirmSure")}
              </Button>
            </Form>
          )}
          <PageForm
            key={JSON.stringify(proposed)}
            defaults={proposed}
            reply={actionData}
            readOnly={!canEdit}
            isWide
            isPaged
            defaultButton={<input type="submit" tabIndex={-1} aria-hidden className="sr-only" />}
          >
            <p className="text-sm text-muted">{t("admin:redirects.listHint")}</p>
            <WaitingList addresses={addresses} />
          </PageForm>
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </div>
  );
}
