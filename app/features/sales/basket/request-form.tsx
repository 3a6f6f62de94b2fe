import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { RequestFiles } from "~/features/sales/attachments/request-files";
import type { HeldFiles } from "~/features/sales/attachments/request-files.server";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { FormLink } from "~/ui/form-link";
import { own } from "~/ui/own";
import { InputField, MessageField, PrivacyLink } from "~/ui/visitor-form/fields";
import { SendButton, VisitorForm } from "~/ui/visitor-form/visitor-form";

const FORM_ID = "request";

interface Props {
  shown: string;
  notice: Wording;
  today: string;
  draft: Record<string, string>;
  held: HeldFiles;
}

export function RequestForm({ shown, notice, today, draft, held }: Props): ReactNode {
  return (
    <VisitorForm
      name={FORM_ID}
      draft={draft}
      hasFiles
      action={href("/quote/request")}
      sealedWording={notice.sealed}
      className="card mt-4 grid min-w-0 gap-4 p-5 sm:grid-cols-2 sm:p-8"
    >
      <input type="hidden" name="shown" value={shown} />
      <InputField
        name="name"
        label={t("site:inbox.fields.name")}
        autoComplete="name"
        autoCapitalize="words"
        required
      />
      <InputField name="phone" type="tel" label={t("site:inbox.fields.phone")} autoComplete="tel" required />
      <InputField name="company" label={t("site:basket.request.company")} autoComplete="organization" />
      <InputField name="email" type="email" label={t("site:inbox.fields.email")} autoComplete="email" />
      <InputField name="city" label={t("site:basket.request.city")} autoComplete="address-level1" />
      <InputField name="needed_by" type="date" min={today} label={t("site:basket.request.neededBy")} />
      <MessageField
        name="note"
        rows={3}
        label={t("site:basket.request.note")}
        placeholder={t("site:basket.request.placeholder")}
        className="col-span-full"
      />
      <RequestFiles held={held} />
      <p className="col-span-full text-caption text-muted">
        {own(notice.text)} <PrivacyLink />
      </p>
      <div className="col-span-full flex flex-wrap items-center justify-between gap-3">
        <div data-action-bar className="action-bar">
          <SendButton className="grow sm:min-w-48">
            <Send size={17} />
            {t("site:basket.request.send")}
          </SendButton>
        </div>
        <p className="text-caption text-muted">{t("site:inbox.requiredNote")}</p>
      </div>
    </VisitorForm>
  );
}

export function BackToBasket(): ReactNode {
  return (
    <FormLink
      to={href("/quote")}
      form={FORM_ID}
      formAction={href("/quote/request")}
      name="back"
      className={buttonClass("secondary")}
    >
      {t("site:basket.request.back")}
    </FormLink>
  );
}
