import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { ShouldRevalidateFunctionArgs } from "react-router";
import { data } from "react-router";
import { translate } from "~/features/panel/english/commands.server";
import { GROUPS, type Group, type Phrase, type Progress } from "~/features/panel/english/phrase";
import { PhraseFields, type ShownPhrase } from "~/features/panel/english/phrase-fields";
import { findPhrases, progressOf, readPhrasePage } from "~/features/panel/english/queries.server";
import { inputOf, phrasesForm, storedPhrases } from "~/features/panel/english/schema.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { oneOf } from "~/lib/collections";
import { valueList, type FormReply } from "~/lib/forms";
import { href } from "~/lib/href";
import { requestedPage, type Paging } from "~/lib/paging";
import { afterOwnWrite } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { parseBaseline } from "~/platform/forms/conflict.server";
import { submitFields, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToList, success, type Reply } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import { Pagination } from "~/ui/pagination";
import { Tabs } from "~/ui/panel/tabs";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/texts";

interface Screen extends Progress {
  showsAll: boolean;
  phrases: ShownPhrase[];
  paging: Paging;
  stored: StoredForm;
}

export async function loader(args: Route.LoaderArgs): Promise<Screen> {
  const db = panel(args).app.db.read;
  const group = groupParam(args.params);
  const showsAll = args.url.searchParams.get("show") === "all";
  const { phrases, paging } = await readPhrasePage(db, group, showsAll, requestedPage(args.url.searchParams));
  return {
    ...(await progressOf(db, group)),
    showsAll,
    paging,
    phrases: phrases.map(shown),
    stored: storedPhrases(phrases),
  };
}

export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return afterOwnWrite(args) || args.currentUrl.href !== args.nextUrl.href;
}

export async function action(
  args: Route.ActionArgs,
): Promise<Response | Reply<FormReply & { phrases: ShownPhrase[] }>> {
  const { app, actor } = panel(args);
  const group = groupParam(args.params);
  const fields = await readFields(args.request);
  const keys = valueList(parseBaseline(textField(fields, "baseline")).values.keys);
  const phrases = await findPhrases(app.db.read, group, keys);
  const outcome = await submitFields(fields, phrasesForm(group, phrases), {
    failure: t("admin:failed"),
    reload: async () => storedPhrases(await findPhrases(app.db.read, group, keys)),
    async save(edited, version) {
      if (edited.length > 0) await translate(app, actor, group, { keys, version }, edited);
      const done = t(edited.length > 0 ? "admin:english.saved" : "admin:english.unchanged", {
        total: edited.length,
      });
      return redirectToList(args, href("/admin/english/texts/:group", { group }), success(done));
    },
  });
  // They may have left the list meanwhile, and what was typed for them must stay.
  return outcome instanceof Response
    ? outcome
    : data({ ...outcome.data, phrases: phrases.map(shown) }, outcome.init ?? undefined);
}

export const clientAction = keepDraft;

export default function Translate({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { group, total, waiting, showsAll, paging, stored } = loaderData;
  const { phrases } = actionData && "phrases" in actionData ? actionData : loaderData;
  const path = href("/admin/english/texts/:group", { group });
  const canEdit = useCanEdit();
  return (
    <div className="max-w-5xl">
      <UpLink to={href("/admin/english")} label={t("admin:english.title")} />
      <ScreenHeader
        title={t(`admin:english.groups.${group}`)}
        text={t(`admin:english.hints.${group === "products" || group === "blog" ? group : "other"}`)}
      />
      <div className="mb-4 flex">
        <Tabs
          label={t("admin:english.translations")}
          tabs={[
            { label: t("admin:english.waiting"), to: path, count: waiting, isCurrent: !showsAll },
            { label: t("all"), to: `${path}?show=all`, count: total, isCurrent: showsAll },
          ]}
        />
      </div>
      {phrases.length > 0 ? (
        <PageForm
          stored={stored}
          reply={actionData}
          readOnly={!canEdit}
          isWide
          isPaged
          leavesScreen={!showsAll}
        >
          <PhraseFields phrases={phrases} />
        </PageForm>
      ) : (
        <EmptyState icon={CircleCheck} title={t("admin:english.noneWaiting")} />
      )}
      <Pagination paging={paging} />
    </div>
  );
}

function groupParam({ group }: { group: string }): Group {
  return found(oneOf(GROUPS, group));
}

function shown(phrase: Phrase): ShownPhrase {
  return { ...phrase, input: inputOf(phrase.key) };
}
