import { clsx } from "clsx";
import { useEffect, type ReactNode } from "react";
import { MAX_EMAIL_LENGTH } from "~/lib/email";
import { HONEYPOT_FIELD, type Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { ConsentField, InputField } from "~/ui/visitor-form/fields";
import { SendButton, useVisitorForm, VisitorForm } from "~/ui/visitor-form/visitor-form";
import { MAX_NAME_LENGTH, NEWSLETTER_FORM } from "./subscriber";

interface Props {
  wording: Wording;
  /** `h1` when it is the whole page. */
  as?: "h1" | "h2";
  className?: string;
}

export function NewsletterBlock({ wording, as: Title = "h2", className }: Props): ReactNode {
  return (
    <section className={clsx("@container rounded-xl bg-wash print:hidden", className)}>
      <div className="grid gap-x-16 gap-y-6 p-5 sm:p-10 @4xl:grid-cols-[2fr_3fr] @4xl:p-14">
        <div>
          <p className="eyebrow mb-2.5">{t("site:newsletter.name")}</p>
          <Title className="heading text-[1.75rem] text-balance sm:text-4xl">
            {t("site:newsletter.title")}
          </Title>
          <p className="mt-3 text-pretty text-muted">{t("site:newsletter.text")}</p>
          <Link
            to={href("/unsubscribe")}
            className="mt-1 inline-block py-2.5 text-sm text-muted underline underline-offset-2"
          >
            {t("site:newsletter.leaving.link")}
          </Link>
        </div>
        <VisitorForm
          name={NEWSLETTER_FORM}
          action={href("/newsletter")}
          sealedWording={wording.sealed}
          className="grid scroll-mt-32 gap-4 @xl:grid-cols-2"
        >
          <Fields wording={wording.text} />
        </VisitorForm>
      </div>
    </section>
  );
}

function Fields({ wording }: { wording: string }): ReactNode {
  const { errors } = useVisitorForm();
  // Clear the honeypot after an error, because a person cannot see it to clear it.
  useEffect(() => {
    const trap = document.forms.namedItem(NEWSLETTER_FORM)?.elements.namedItem(HONEYPOT_FIELD);
    if (errors[""] && trap instanceof HTMLInputElement) trap.value = "";
  }, [errors]);

  return (
    <>
      <AddressField />
      <InputField
        name="name"
        label={t("site:newsletter.yourName")}
        autoComplete="name"
        maxLength={MAX_NAME_LENGTH}
      />
      <ConsentField wording={wording} className="col-span-full" />
      <SendButton className="col-span-full @xl:min-w-40 @xl:justify-self-start">
        {t("site:newsletter.subscribe")}
      </SendButton>
    </>
  );
}

export function AddressField(): ReactNode {
  return (
    <InputField
      name="email"
      type="email"
      label={t("site:newsletter.email")}
      autoComplete="email"
      maxLength={MAX_EMAIL_LENGTH}
      required
    />
  );
}
