import type { ReactNode } from "react";
import { t } from "~/locales/translate";

/** Another program's own words about a failure, for whoever the owner asks for help. */
export function TechnicalDetail({ text }: { text: string }): ReactNode {
  return (
    <details className="text-caption text-muted">
      <summary className="w-fit py-1 underline underline-offset-2">{t("admin:mail.detail")}</summary>
      <code lang="en" className="wrap-anywhere">
        {text}
      </code>
    </details>
  );
}
