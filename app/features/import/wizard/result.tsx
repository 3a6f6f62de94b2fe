import { ImagePlus, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Form, Link } from "react-router";
import { batchPath } from "~/features/import/undo/batch";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Button, ButtonLink } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { Counts, Lists, Notes } from "./report";
import type { EntryPage, Result } from "./store.server";

interface Props {
  result: Result;
  page: EntryPage | null;
  differs: boolean;
  isUndone: boolean;
}

export function ImportResult({ result, page, differs, isUndone }: Props): ReactNode {
  if (isUndone)
    return (
      <Callout tone="info" title={t("admin:imports.result.undone")}>
        <Link to={batchPath(result.batchId)} className="link">
          {t("admin:imports.result.details")}
        </Link>
      </Callout>
    );
  return (
    <div className="space-y-4">
      <Callout tone="success" title={t("admin:imports.result.title")}>
        <p>{t(differs ? "admin:imports.result.differs" : "admin:imports.result.asPreviewed")}</p>
      </Callout>
      <div className="flex flex-wrap gap-2 *:max-sm:w-full">
        <ButtonLink to={href("/admin/products")}>{t("admin:imports.result.products")}</ButtonLink>
        {result.sheetNames.length > 1 && (
          <Form method="post" className="grid">
            <Button name="intent" value="again" variant="secondary">
              {t("admin:imports.otherSheet")}
            </Button>
          </Form>
        )}
        <ButtonLink to={href("/admin/photos")} variant="secondary">
          <ImagePlus size={18} />
          {t("admin:imports.result.photos")}
        </ButtonLink>
        <ButtonLink to={batchPath(result.batchId)} variant="secondary">
          <Undo2 size={18} />
          {t("admin:imports.result.undo")}
        </ButtonLink>
      </div>
      <Counts review={result} tense="done" />
      <Notes review={result} />
      {page && <Lists review={result} page={page} tense="done" />}
    </div>
  );
}
