import type { ReactNode } from "react";
import { findMessages } from "~/features/sales/inbox/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { createQuote } from "~/features/sales/quote-admin/commands.server";
import { QuoteEditor } from "~/features/sales/quote-admin/editor";
import { submitEditor, type EditorOutcome } from "~/features/sales/quote-admin/editor-action.server";
import { storedEditorForm } from "~/features/sales/quote-admin/editor-schema.server";
import { blankOffer } from "~/features/sales/quote-admin/offers.server";
import { SellerPasteScreen } from "~/features/sales/quote-admin/pasting/paste-screen";
import { usePasting } from "~/features/sales/quote-admin/pasting/use-pasting";
import type { Pasting } from "~/features/sales/quote-admin/pasting/pasting";
import { pastingOfText } from "~/features/sales/quote-admin/pasting/steps.server";
import { afterEditor } from "~/features/sales/quote-admin/requests.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { href } from "~/lib/href";
import { parseId, parseIds } from "~/lib/ids";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { StoredForm } from "~/platform/forms/submit.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/new";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored: StoredForm; vatPercent: number; message: string; opening?: Pasting }> {
  const { app } = panel(args);
  const db = app.db.read;
  const [enquiry] = await findMessages(db, parseIds(args.url.searchParams.getAll("message")));
  const { name = "", phone = "", email = "", message = "" } = enquiry ?? {};
  const customer = { name, phone, email, company: "", city: "", address: "", taxOffice: "", taxNumber: "" };
  const stored = await storedEditorForm(db, { customer, offer: await blankOffer(db) }, 0);
  const isMatching = message !== "" && args.url.searchParams.has("match");
  return {
    stored,
    opening: isMatching ? await pastingOfText(app, stored.baseline, message) : undefined,
    vatPercent: (await catalogueSetting.get(app)).vatPercent,
    message,
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<EditorOutcome> {
  const { app, actor, session } = panel(args);
  return submitEditor(app, args.request, seesCost(session.user), {
    failure: t("admin:failed"),
    async save(draft) {
      const { subjectId } = await createQuote(
        app,
        actor,
        draft,
        parseId(args.url.searchParams.get("message")),
      );
      return afterEditor(args, subjectId, draft.thenSend);
    },
  });
}

export const clientAction = keepDraft;

export default function NewQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { message, opening, ...editor } = loaderData;
  const { pasting, reply } = usePasting(actionData, opening);
  if (pasting) return <SellerPasteScreen {...pasting} header={ScreenHeader} />;
  return (
    <>
      <UpLink to={href("/admin/quotes")} label={t("admin:quotes.nav")} />
      <ScreenHeader title={t("admin:quotes.create")} text={t("admin:quotes.editor.text")} />
      <QuoteEditor {...editor} wish={message} reply={reply} />
    </>
  );
}
