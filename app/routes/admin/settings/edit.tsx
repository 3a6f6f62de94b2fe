import type { ReactNode } from "react";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { TermsFields } from "~/features/sales/quote-admin/editor-fields";
import { termsForm } from "~/features/sales/quote-admin/schema.server";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import {
  accountsForm,
  appearanceForm,
  brandForm,
  catalogueForm,
  faviconForm,
  legalForm,
  logoForm,
  verificationForm,
} from "~/features/settings/schema.server";
import {
  AccountFields,
  AppearanceFields,
  BrandFields,
  CatalogueFields,
  FaviconFields,
  LegalFields,
  LogoFields,
  VerificationFields,
} from "~/features/settings/setting-fields";
import {
  accountsSetting,
  appearanceSetting,
  brandSetting,
  catalogueSetting,
  faviconSetting,
  legalSetting,
  logoSetting,
  verificationSetting,
} from "~/features/settings/settings.server";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/edit";

const SECTIONS = [
  "brand",
  "appearance",
  "verification",
  "logo",
  "favicon",
  "legal",
  "accounts",
  "catalogue",
  "quotes",
] as const;
type Section = (typeof SECTIONS)[number];

const EDITORS = {
  brand: settingEditor(brandForm, brandSetting),
  appearance: settingEditor(appearanceForm, appearanceSetting),
  verification: settingEditor(verificationForm, verificationSetting),
  logo: settingEditor(logoForm, logoSetting),
  favicon: settingEditor(faviconForm, faviconSetting),
  legal: settingEditor(legalForm, legalSetting),
  accounts: settingEditor(accountsForm, accountsSetting),
  catalogue: settingEditor(catalogueForm, catalogueSetting),
  quotes: settingEditor(termsForm, quoteTermsSetting),
};

const FIELDS = {
  brand: BrandFields,
  appearance: AppearanceFields,
  verification: VerificationFields,
  logo: LogoFields,
  favicon: FaviconFields,
  legal: LegalFields,
  accounts: AccountFields,
  catalogue: CatalogueFields,
  quotes: TermsFields,
};

function sectionParam(params: { section: string }): Section {
  return found(oneOf(SECTIONS, params.section));
}

export async function loader(args: Route.LoaderArgs): Promise<StoredForm & { section: Section }> {
  const section = sectionParam(args.params);
  return { ...(await EDITORS[section].load(args)), section };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const section = sectionParam(args.params);
  return EDITORS[section].submit(args, {
    list: href("/admin/settings"),
    done: t(section === "quotes" ? "admin:quotes.defaults.saved" : `admin:contact.${section}.saved`),
    failed: t("admin:unexpected"),
  });
}

export const clientAction = keepDraft;

export default function EditSettings({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { section } = loaderData;
  const Fields = FIELDS[section];
  return (
    <FormDialog
      key={section}
      title={t(section === "quotes" ? "admin:quotes.defaults.title" : `admin:contact.${section}.title`)}
      stored={loaderData}
      reply={actionData}
      hasFiles={section === "logo" || section === "favicon"}
    >
      <Fields />
    </FormDialog>
  );
}
