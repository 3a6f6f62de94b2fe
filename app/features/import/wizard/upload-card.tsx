import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import { SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { SettingCard } from "~/features/settings/setting-card";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { SheetUpload } from "~/ui/forms/sheet-upload";
import { Fold } from "./choice-controls";

const TIPS = ["columns", "matching", "clearing", "pictures", "shops"] as const;
const VARIANT_TIPS = ["own", "rows", "breaks", "groups"] as const;

export function UploadCard(): ReactNode {
  const isSending = useNavigation().formAction === href("/admin/import");
  const limits = { megabytes: SHEET_LIMITS.bytes / 2 ** 20, rows: formatNumber(SHEET_LIMITS.rows) };
  return (
    <SettingCard
      title={t("admin:imports.upload.title")}
      text={t("admin:imports.upload.text")}
      editPath={null}
    >
      <div className="grid gap-x-8 gap-y-5 lg:grid-cols-2">
        <Form method="post" action={href("/admin/import")} encType="multipart/form-data" className="min-w-0">
          <SheetUpload limits={t("admin:imports.upload.limits", limits)} isSending={isSending} />
        </Form>
        <div className="text-sm">
          <ul className="list-disc space-y-2 pl-5 text-muted">
            {TIPS.map((tip) => (
              <li key={tip}>{t(`admin:imports.upload.tips.${tip}`)}</li>
            ))}
          </ul>
          <TemplateLink query="" label={t("admin:imports.upload.template")} />
          <div className="mt-2 border-t pt-3">
            <Fold
              title={t("admin:imports.upload.variants.title")}
              summary={t("admin:imports.upload.variants.summary")}
              isOpen={false}
            >
              <ul className="mt-3 list-disc space-y-2 pl-5 text-muted">
                {VARIANT_TIPS.map((tip) => (
                  <li key={tip}>{t(`admin:imports.upload.variants.${tip}`)}</li>
                ))}
              </ul>
              <TemplateLink query="?columns=all" label={t("admin:imports.upload.variants.template")} />
            </Fold>
          </div>
        </div>
      </div>
    </SettingCard>
  );
}

function TemplateLink({ query, label }: { query: string; label: string }): ReactNode {
  return (
    <a
      href={href("/admin/import/template") + query}
      download
      className="link mt-2 inline-flex min-h-11 items-center gap-2 font-medium"
    >
      <Download size={18} />
      {label}
    </a>
  );
}
