import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";

/** The page for a link in a mail: a question with one button, or a status message. */
export function LinkPage({
  children,
  ...message
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div aria-live="polite" className="page-width wrap-anywhere">
      <PageMeta title={message.title} noindex />
      <EmptyState as="h1" {...message}>
        {children}
        <ButtonLink to={href("/")} variant="secondary">
          {t("site:backHome")}
        </ButtonLink>
      </EmptyState>
    </div>
  );
}

export function AnswerButton({ label, sealedWording }: { label: string; sealedWording?: string }): ReactNode {
  const isSending = useNavigation().formMethod === "POST";
  return (
    <Form method="post" replace>
      {sealedWording && <input type="hidden" name="wording" value={sealedWording} />}
      <Button aria-busy={isSending}>{isSending ? t("site:form.sending") : label}</Button>
    </Form>
  );
}
