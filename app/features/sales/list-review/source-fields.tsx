import type { ReactNode } from "react";
import { MAX_SHEET_BYTES } from "~/features/sales/pasted-list/limits";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";

export function SourceFields({ list }: { list: string }): ReactNode {
  return (
    <>
      <div>
        <label htmlFor="paste-list" className="field-label">
          {t("paste:list")}
        </label>
        <textarea
          id="paste-list"
          name="list"
          rows={8}
          defaultValue={list}
          placeholder={t("paste:example")}
          spellCheck={false}
          aria-describedby="paste-list-hint"
          className="control block py-2.5"
        />
        <p id="paste-list-hint" className="mt-1.5 text-caption text-muted">
          {t("paste:listHint")}
        </p>
      </div>
      <div>
        <label htmlFor="paste-sheet" className="field-label">
          {t("paste:sheet")}
        </label>
        <input
          id="paste-sheet"
          type="file"
          name="sheet"
          accept=".xlsx,.csv"
          aria-describedby="paste-sheet-hint"
          className="file-input"
        />
        <p id="paste-sheet-hint" className="mt-1.5 text-caption text-muted">
          {t("paste:sheetHint", { megabytes: MAX_SHEET_BYTES / 1024 ** 2, lines: MAX_LINES })}
        </p>
      </div>
    </>
  );
}
