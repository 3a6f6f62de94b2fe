import type { ReactNode } from "react";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import type { CustomerBrief } from "~/features/sales/customers/customer";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { readBasisChoices, type BasisChoices } from "~/features/sales/quote-admin/basis.server";
import { saveDraft } from "~/features/sales/quote-admin/commands.server";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { QuoteEditor } from "~/features/sales/quote-admin/editor";
import { submitEditor, type EditorOutcome } from "~/features/sales/quote-admin/editor-action.server";
import { storedEditorForm } from "~/features/sales/quote-admin/editor-schema.server";
import type { Listings } from "~/features/sales/quote-admin/listing";
import { readListings } from "~/features/sales/quote-admin/listings.server";
import { offerToEdit } from "~/features/sales/quote-admin/offers.server";
import { SellerPasteScreen } from "~/features/sales/quote-admin/pasting/paste-screen";
import { usePasting } from "~/features/sales/quote-admin/pasting/use-pasting";
import { adminQuotePath, lockOf, openReplies } from "~/features/sales/quote-admin/quote-rules";
import { afterEditor, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { FillFromCustomer } from "~/features/sales/quote-admin/starting/customer-picker";
import { fillerOf } from "~/features/sales/quote-admin/starting/start.server";
import { ratesFor } from "~/features/sales/quotes/catalogue-lines.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Reply } from "~/features/sales/quotes/quote";
import { catalogueSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { t } from "~/locales/translate";
import type { StoredForm } from "~/platform/forms/submit.server";
import { keepUnsaved } from "~/platform/forms/unsaved.server";
import { idParam } from "~/platform/replies.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/edit";

interface Editing {
  stored: StoredForm;
  vatPercent: number;
  wish: string;
  replies: Reply[];
  listings: Listings;
  choices: BasisChoices;
  neededBy: string | null;
  name: string;
  filler: CustomerBrief | null;
  purpose: "offer" | "revision" | "amendment";
}

export async function loader(args: Route.LoaderArgs): Promise<Editing> {
  const { app, session } = panel(args);
  const quote = await quoteOfRoute(args);
  const lock = lockOf(quote);
  if (lock) throw redirectWithRefusal(args, lock);
  const { customer, version } = quote;
  const last = quote.sent.at(-1);
  const offer = await offerToEdit(app.db.read, quote, app.now());
  return {
    stored: await storedEditorForm(app.db.read, { customer, offer }, version),
    vatPercent: (await catalogueSetting.get(app)).vatPercent,
    wish: last ? "" : quote.note,
    replies: openReplies(quote),
    listings: await readListings(
      app,
      offer.lines.map(({ productId }) => productId),
      seesCost(session.user),
      offer,
    ),
    choices: await readBasisChoices(app, offer, quote.order !== null),
    neededBy: quote.neededBy,
    name: customer.company || customer.name,
    filler: fillerOf(await findCustomer(app.db.read, quote.customerId), { customer, offer }),
    purpose: quote.order ? "amendment" : last ? "revision" : "offer",
  };
}

export const shouldRevalidate = whenStale;

export async function action(args: Route.ActionArgs): Promise<EditorOutcome> {
  const { app, actor, session } = panel(args);
  const id = idParam(args.params);
  const quote = await findQuote(app.db.read, { id }, app.now());
  const rates = await ratesFor(app.db.read, quote?.draft ?? quote?.sent.at(-1) ?? quote?.request ?? DOMESTIC);
  const outcome = await submitEditor(
    app,
    args.request,
    { withCosts: seesCost(session.user), rates },
    {
      failure: t("admin:failed"),
      reload: async () => (await loader(args)).stored,
      async save(draft, version) {
        await saveDraft(app, actor, id, version, draft);
        return afterEditor(args, id, draft.thenSend);
      },
    },
  );
  return keepUnsaved(args, outcome);
}

export const clientAction = keepDraft;

export default function EditQuote({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { name, purpose, filler, ...editor } = loaderData;
  const { pasting, reply } = usePasting(actionData);
  if (pasting) return <SellerPasteScreen {...pasting} header={ScreenHeader} />;
  return (
    <>
      <UpLink to={adminQuotePath(params.id)} label={name} />
      <ScreenHeader
        title={t(`admin:quotes.editor.${purpose}.title`)}
        text={t(`admin:quotes.editor.${purpose}.text`)}
      />
      <QuoteEditor key={params.id} {...editor} reply={reply}>
        {filler && <FillFromCustomer customer={filler} />}
      </QuoteEditor>
    </>
  );
}
