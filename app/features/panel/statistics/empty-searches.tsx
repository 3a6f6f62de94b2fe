import type { ReactNode } from "react";
import { Form } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import type { Statistics } from "./queries.server";

export function EmptySearches({ searches, synonyms }: Pick<Statistics, "searches" | "synonyms">): ReactNode {
  const canEdit = useCanEdit();
  return (
    <div className="space-y-4 text-sm">
      {searches.length === 0 && <p className="text-muted">{t("admin:statistics.nothingYet")}</p>}
      {searches.map(({ label, total }) => (
        <Form key={label} method="post" preventScrollReset className="flex flex-wrap items-center gap-2">
          <p className="min-w-0 basis-full wrap-anywhere">
            <span className="font-medium">“{label}”</span>{" "}
            <span className="text-muted">{t("admin:redirects.hits", { total: formatNumber(total) })}</span>
          </p>
          {canEdit && (
            <>
              <input type="hidden" name="typed" value={label} />
              <input
                name="meaning"
                required
                maxLength={60}
                aria-label={`${t("admin:statistics.meaning")}: ${label}`}
                placeholder={t("admin:statistics.meaning")}
                className="control w-auto flex-1"
              />
              <Button variant="secondary" aria-label={`${t("save")}: ${label}`}>
                {t("save")}
              </Button>
            </>
          )}
        </Form>
      ))}
      {synonyms.length > 0 && (
        <Form method="post" preventScrollReset className="border-t pt-4">
          <h3 className="font-semibold">{t("admin:statistics.synonyms")}</h3>
          <ul>
            {synonyms.map(({ typed, meaning }) => (
              <li key={typed} className="flex min-h-11 items-center justify-between gap-3">
                <span className="min-w-0 wrap-anywhere">
                  {typed} → {meaning}
                </span>
                {canEdit && (
                  <button
                    name="remove"
                    value={typed}
                    aria-label={`${t("admin:delete")}: ${typed}`}
                    className="link shrink-0 py-3"
                  >
                    {t("admin:delete")}
                  </button>
                )}
              </li>
            ))}
          </ul>
        </Form>
      )}
    </div>
  );
}
