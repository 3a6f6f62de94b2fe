import type { ReactNode } from "react";
import { readRates } from "~/features/catalogue/products/rates.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import type { CustomerBrief } from "~/features/sales/customers/customer";
import { hasCustomers } from "~/features/sales/customers/queries.server";
import { readBasisChoices, type BasisChoices } from "~/features/sales/quote-admin/basis.server";
import { createQuote } from "~/features/sales/quote-admin/commands.server";
import { QuoteEditor } from "~/features/sales/quote-admin/editor";
import { submitEditor, type EditorOutcome } from "~/features/sales/quote-admin/editor-action.server";
import { storedEditorForm } from "~/features/sales/quote-admin/editor-schema.server";
import type { Listings } from "~/features/sales/quote-admin/listing";
import { readListings } from "~/features/sales/quote-admin/listings.server";
import { SellerPasteScreen } from "~/features/sales/quote-admin/pasting/paste-screen";
import type { Pasting } from "~/features/sales/quote-admin/pasting/pasting";
import { pastingOfText } from "~/features/sales/quote-admin/pasting/steps.server";
import { usePasting } from "~/features/sales/quote-admin/pasting/use-pasting";
import { afterEditor } from "~/features/sales/quote-admin/requests.server";
import { CopyNotice } from "~/features/sales/quote-admin/starting/copy-notice";
import type { CopyReport } from "~/features/sales/quote-admin/starting/copy.server";
import { linkFields } from "~/features/sales/quote-admin/starting/customer-choice.server";
import { CustomerPicker, FillFromCustomer } from "~/features/sales/quote-admin/starting/customer-picker";
import { fillerOf, startOf } from "~/features/sales/quote-admin/starting/start.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { StoredForm } from "~/platform/forms/submit.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/new";

interface Starting {
  stored: StoredForm;
  vatPercent: number;
  listings: Listings;
  choices: BasisChoices;
  message: string;
  canPick: boolean;
  filler: CustomerBrief | null;
  opening?: Pasting;
  copy?: CopyReport;
}

export async function loader(args: Route.LoaderArgs): Promise<Starting> {
  const { app, session } = panel(args);
  const db = app.db.read;
  const { draft, linked, sender, message, copy } = await startOf(db, args.url.searchParams, app.now());
  const stored = await storedEditorForm(db, draft, 0);
  if (linked) Object.assign(stored.baseline.values, linkFields(linked));
  const isMatching = message !== "" && args.url.searchParams.has("match");
  const productIds = draft.offer.lines.map(({ productId }) => productId);
  return {
    stored,
    opening: isMatching ? await pastingOfText(app, stored.baseline, message) : undefined,
    vatPercent: (await catalogueSetting.get(app)).vatPercent,
    listings: await readListings(app, productIds, seesCost(session.user), draft.offer),
    choices: await readBasisChoices(app, draft.offer, false),
    canPick: !sender && (await hasCustomers(db)),
    filler: fillerOf(sender, draft),
    message,
    copy,
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<EditorOutcome> {
  const { app, actor, session } = panel(args);
  return submitEditor(
    app,
    args.request,
    { withCosts: seesCost(session.user), rates: await readRates(app.db.read) },
    {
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
    },
  );
}

export const clientAction = keepDraft;

export default function NewQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { message, opening, copy, canPick, filler, ...editor } = loaderData;
  const { pasting, reply } = usePasting(actionData, opening);
  if (pasting) return <SellerPasteScreen {...pasting} header={ScreenHeader} />;
  return (
    <>
      <UpLink to={href("/admin/quotes")} label={t("admin:quotes.nav")} />
      <ScreenHeader title={t("admin:quotes.create")} text={t("admin:quotes.editor.offer.text")} />
      {copy && <CopyNotice report={copy} />}
      <QuoteEditor {...editor} wish={message} reply={reply}>
        {canPick && <CustomerPicker found={reply?.customers} />}
        {filler && <FillFromCustomer customer={filler} />}
      </QuoteEditor>
    </>
  );
}
