import "~/locales/area-texts.client";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { changeAreas, type AreaOutcome } from "~/features/sales/basket/area-commands.server";
import { areaAnchor, areaChangesIn } from "~/features/sales/basket/area-edits";
import { labelOf } from "~/features/sales/basket/area-names";
import {
  choosingPath,
  lineAnchor,
  sharedPath,
  type Contents,
  type RemovedLine,
} from "~/features/sales/basket/basket";
import { BasketEditor } from "~/features/sales/basket/basket-editor";
import { shareBasket } from "~/features/sales/basket/commands.server";
import { editBasket } from "~/features/sales/basket/edit.server";
import { editsIn, movesIn, unsavedEdits, type BasketReply } from "~/features/sales/basket/edits";
import { EmptyBasket } from "~/features/sales/basket/layout";
import { firstOptionsAnd } from "~/features/sales/basket/lines.server";
import { shortfalls } from "~/features/sales/basket/product-quantities";
import { readBasket, readContents, readRemoved } from "~/features/sales/basket/queries.server";
import { RemovedLines } from "~/features/sales/basket/removed-lines";
import { visitorOf } from "~/features/sales/basket/replies.server";
import type { ListsGlance } from "~/features/sales/lists/list";
import { OpenList } from "~/features/sales/lists/list-links";
import { glanceAtLists } from "~/features/sales/lists/queries.server";
import { renewListKeys, requireShownList } from "~/features/sales/lists/replies.server";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { appContext, isDataRequest } from "~/platform/context.server";
import { cookieHeaders, readCookies, type Cookies } from "~/platform/cookies.server";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField, type TextLimits } from "~/platform/forms/body.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { redirectBack, success, type Reply } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/edit";

// Without JavaScript every line is sent, with a field for each group of finishes, and its note twice.
const FORM_LIMITS: TextLimits = { maxFields: 20 * MAX_LINES, maxBytes: 6 * 1024 * MAX_LINES };

export const middleware: Route.MiddlewareFunction[] = [keepPrivate, renewListKeys];

export async function loader({
  request,
  context,
  url,
}: Route.LoaderArgs): Promise<
  Contents & { currentArea: string; removed: RemovedLine[]; openId: number | null; lists: ListsGlance }
> {
  const app = context.get(appContext);
  const { basketToken } = readCookies(request);
  const openId = parseId(url.searchParams.get("line"));
  return {
    ...(await readContents(app, basketToken, firstOptionsAnd(openId))),
    removed: await readRemoved(app, basketToken),
    openId,
    lists: await glanceAtLists(app, readCookies(request)),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | Reply<BasketReply>> {
  const app = args.context.get(appContext);
  const visitor = visitorOf(args);
  const fields = await readFields(args.request, FORM_LIMITS);
  await requireShownList(args, fields);
  const edits = editsIn(fields);
  const areaChanges = areaChangesIn(fields);
  const intent = textField(fields, "intent");
  const moves = movesIn(fields);
  const movedIds = Object.keys(moves).map(Number);
  const removed = intent === "clear" ? "all" : movedIds.filter((id) => moves[id] === "remove");
  const restored = intent === "restore" ? "all" : movedIds.filter((id) => moves[id] === "restore");
  const hasScript = isDataRequest(args.request);
  const cookies: Partial<Cookies> = { basketToken: visitor.token };
  const goTo = (path: string): Response =>
    redirect(path, { status: 303, headers: cookieHeaders(args.url, cookies) });

  let outcome: AreaOutcome | null = null;
  try {
    const { lineErrors, joined } = await editBasket(
      app,
      visitor.token,
      edits,
      intent === "clearAreas" ? "areas" : removed,
      restored,
    );
    outcome = await changeAreas(app, visitor, areaChanges);
    const isFilling = areaChanges.step?.act === "fill";
    if (outcome?.message)
      cookies.toast = success(outcome.message, isFilling ? t("areas:fillingTitle") : undefined);
    if (joined.length > 0)
      cookies.toast = success(
        t("site:basket.joinedText", { names: firstNames(joined) }),
        t("site:basket.joined"),
      );
    const needsLines = intent === "request" || Object.keys(lineErrors).length > 0;
    const lines = needsLines ? await readBasket(app, visitor.token) : [];
    const shortfallOf = shortfalls(lines);
    const faulty = lines.filter(
      ({ id, needsVariant }) =>
        id in lineErrors || (intent === "request" && (needsVariant || shortfallOf.has(id))),
    );
    if (faulty.length > 0) {
      const names = faulty.map(labelOf).join(", ");
      // With a script the focus leads to the line. The rest was saved, and after a 400 the router would not reload it.
      const errors = hasScript ? {} : { "": t("site:basket.rules.marked", { names }) };
      return data(
        { errors, lineErrors, edits: unsavedEdits(edits, edits, lineErrors) },
        hasScript ? 200 : 400,
      );
    }
    if (intent === "request") return goTo(href("/quote/request"));
    if (isFilling) return goTo(href("/products"));
    if (intent === "schedule") return goTo(href("/quote/schedule.xlsx"));
    if (intent === "share") return goTo(sharedPath(await shareBasket(app, visitor)));
  } catch (error) {
    const { status, message } = explainFailure(error, t("errors.generic"), "site");
    return data({ errors: { "": message }, edits, areaEdits: outcome ? [] : areaChanges.edits }, status);
  }

  if (hasScript) return redirectBack(args, href("/quote"), cookies);
  const openId = parseId(textField(fields, "choose"));
  if (openId) return goTo(`${choosingPath(openId)}#${lineAnchor(openId)}`);
  const lineId = movedIds[0] ?? parseId(textField(fields, "at"));
  // A removed line says so itself, and a toast would cover its undo.
  const toast = removed !== "all" && removed.length > 0 ? undefined : success(t("site:basket.updated"));
  const anchor = outcome && outcome.index >= 0 ? areaAnchor(outcome.index) : lineId && lineAnchor(lineId);
  return redirectBack(
    args,
    href("/quote"),
    { ...(toast && { toast }), ...cookies },
    anchor ? `#${anchor}` : "",
  );
}

/** A toast travels in a cookie. */
function firstNames(names: string[]): string {
  return [...names.slice(0, 3), ...(names.length > 3 ? ["..."] : [])].join(", ");
}

export const clientAction = keepText;

export default function Basket({
  loaderData: { lines, areas, currentArea, removed, openId, lists },
}: Route.ComponentProps): ReactNode {
  const title = t("site:basket.title");
  return (
    <Page name={title}>
      <PageMeta title={title} noindex />
      <PageTitle>{title}</PageTitle>
      <p className="mt-2 text-muted max-lg:text-sm">{t("site:basket.intro")}</p>
      <OpenList lists={lists} />
      {lines.length > 0 || areas.length > 0 ? (
        <BasketEditor
          saved={lines}
          areas={areas}
          currentArea={currentArea}
          removed={removed}
          openId={openId}
          offersLists={lists.total > 0 && !lists.hasLists}
        />
      ) : (
        <>
          {removed.length > 0 && <RemovedLines lines={removed} />}
          <EmptyBasket />
        </>
      )}
    </Page>
  );
}
