import { clsx } from "clsx";
import type { ReactNode } from "react";
import { DetailsCard } from "~/features/content/contact/details-card";
import { LocationCard } from "~/features/content/contact/location-card";
import { FurnitureStoreData } from "~/features/content/contact/store-data";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { SocialBlock } from "~/features/content/social/social-links";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import { DetailedForm, ShortForm } from "~/features/sales/inbox/contact-forms";
import { MESSAGE_KINDS } from "~/features/sales/inbox/message";
import { currentWording } from "~/features/sales/inbox/queries.server";
import { messageForm } from "~/features/sales/inbox/schema.server";
import { useSite } from "~/features/settings/site";
import { oneOf } from "~/lib/collections";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { sealWording, shownWording } from "~/platform/forms/wording.server";
import { redirectBack, success } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/contact";

export const handle: RouteHandle = { cache: "untilChange", query: ["subject", "map"] };

export async function loader({ context }: Route.LoaderArgs): Promise<{ consent: Wording; notice: Wording }> {
  const app = context.get(appContext);
  return {
    consent: sealWording(app, await currentWording(app, "contact")),
    notice: sealWording(app, await currentWording(app, "quick")),
  };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const fields = await readFields(args.request);
  const kind = oneOf(MESSAGE_KINDS, textField(fields, "form")) ?? "contact";
  return submitVisitorForm(args, fields, messageForm(kind), async (draft, sender) => {
    const consentText = shownWording(app, fields) ?? (await currentWording(app, kind));
    await receiveMessage(app, { ...draft, kind, consentText }, sender);
    const toast = success(t("site:inbox.willReply"), t(`site:inbox.${kind}.sent`));
    return redirectBack(args, href("/contact"), { toast });
  });
}

export const clientAction = keepText;
export const headers = replyHeaders;

export default function Contact({ loaderData: { consent, notice } }: Route.ComponentProps): ReactNode {
  const { brand, contact } = useSite();
  const title = t("site:nav.contact");
  const { phone, whatsapp, email, address, workingHours, mapLocation } = contact;
  const hasDetails = [phone, whatsapp, email, address, workingHours].some(Boolean);
  return (
    <Page name={title}>
      <PageMeta title={title} description={t("site:contact.description", { brand: brand.name })} />
      <FurnitureStoreData />
      <PageTitle>{title}</PageTitle>
      <p className="mt-3 text-muted">{t("site:contact.intro")}</p>
      <div className="mt-6 grid gap-4 lg:mt-9 lg:gap-6">
        <div
          className={clsx(
            "grid gap-4 lg:gap-6",
            hasDetails && "lg:grid-cols-[2fr_3fr]",
            !(address && workingHours) && "items-start",
          )}
        >
          {hasDetails && <DetailsCard />}
          <DetailedForm consent={consent} />
        </div>
        <div className="grid gap-4 md:grid-cols-2 lg:gap-6">
          <ShortForm kind="quick" notice={notice} />
          <ShortForm kind="callback" notice={notice} />
        </div>
        {(address || mapLocation) && <LocationCard />}
      </div>
      <SocialBlock />
    </Page>
  );
}
