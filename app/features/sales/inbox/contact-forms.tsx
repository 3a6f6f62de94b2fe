import { PhoneIncoming, Send, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { ConsentField, InputField, MessageField, PrivacyLink } from "~/ui/visitor-form/fields";
import { SendButton, VisitorForm } from "~/ui/visitor-form/visitor-form";
import { MAX_SUBJECT_LENGTH } from "./message";

export function DetailedForm({ consent }: { consent: Wording }): ReactNode {
  const [query] = useSearchParams();
  const subject = cleanLine(query.get("subject") ?? "").slice(0, MAX_SUBJECT_LENGTH);
  return (
    <section aria-labelledby="contact-title" className="card min-w-0 p-5 sm:p-8">
      <h2 id="contact-title" className="heading text-2xl">
        {t("site:inbox.contact.title")}
      </h2>
      <p className="mt-2 text-muted">{t("site:inbox.contact.text")}</p>
      <VisitorForm
        name="contact"
        action={href("/contact")}
        sealedWording={consent.sealed}
        className="mt-6 grid scroll-mt-24 gap-4 sm:grid-cols-2"
      >
        <NameField />
        <InputField
          name="email"
          type="email"
          label={t("site:inbox.fields.email")}
          autoComplete="email"
          required
        />
        <PhoneField />
        <InputField name="subject" label={t("site:inbox.fields.subject")} defaultValue={subject} />
        <MessageField
          name="message"
          label={t("site:inbox.fields.message")}
          placeholder={t("site:inbox.contact.placeholder")}
          required
          className="col-span-full"
        />
        <ConsentField wording={consent.text} className="col-span-full" />
        <div className="col-span-full flex flex-wrap items-center justify-between gap-3">
          <SendButton className="max-sm:w-full sm:min-w-48">
            <Send size={17} />
            {t("site:inbox.contact.send")}
          </SendButton>
          <p className="text-caption text-muted">{t("site:inbox.requiredNote")}</p>
        </div>
      </VisitorForm>
    </section>
  );
}

const ICONS = { quick: Zap, callback: PhoneIncoming };

export function ShortForm({ kind, notice }: { kind: keyof typeof ICONS; notice: Wording }): ReactNode {
  const Icon = ICONS[kind];
  return (
    <section aria-labelledby={`${kind}-title`} className="card min-w-0 p-5 sm:p-8">
      <div className="flex items-center gap-4">
        <span className="flex size-11 shrink-0 items-center justify-center rounded-full bg-wash text-accent">
          <Icon size={20} />
        </span>
        <div className="min-w-0">
          <h2 id={`${kind}-title`} className="heading text-2xl">
            {t(`site:inbox.${kind}.title`)}
          </h2>
          <p className="mt-1 text-sm text-muted">{t(`site:inbox.${kind}.text`)}</p>
        </div>
      </div>
      <VisitorForm
        name={kind}
        action={href("/contact")}
        sealedWording={notice.sealed}
        className="mt-6 grid scroll-mt-24 gap-4 lg:grid-cols-2"
      >
        <NameField />
        <PhoneField required />
        <MessageField
          name="message"
          rows={2}
          label={t(`site:inbox.${kind}.message`)}
          placeholder={t(`site:inbox.${kind}.placeholder`)}
          className="col-span-full"
        />
        <p className="col-span-full text-caption text-muted">
          {notice.text} <PrivacyLink />
        </p>
        <SendButton variant="secondary">{t(`site:inbox.${kind}.send`)}</SendButton>
      </VisitorForm>
    </section>
  );
}

function NameField(): ReactNode {
  return (
    <InputField
      name="name"
      label={t("site:inbox.fields.name")}
      autoComplete="name"
      autoCapitalize="words"
      required
    />
  );
}

function PhoneField({ required }: { required?: boolean }): ReactNode {
  return (
    <InputField
      name="phone"
      type="tel"
      label={t("site:inbox.fields.phone")}
      autoComplete="tel"
      required={required}
    />
  );
}
