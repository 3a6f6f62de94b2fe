import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { getMarket } from "~/features/pricing/prices/market.server";
import { IbanNotice } from "~/features/sales/quote-admin/iban-notice";
import "~/locales/offer-texts.client";
import { planText } from "~/features/sales/quotes/plan-wording";
import type { Terms } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { accountsOf, type Account } from "~/features/settings/accounts";
import { formatIban } from "~/features/settings/iban";
import { LogoImage } from "~/features/settings/logo-image";
import { findFaviconPath, findLogo } from "~/features/settings/queries.server";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import {
  accountsSetting,
  appearanceSetting,
  brandSetting,
  catalogueSetting,
  englishSetting,
  legalSetting,
  verificationSetting,
  type Brand,
  type CatalogueDefaults,
  type Legal,
} from "~/features/settings/settings.server";
import type { Logo } from "~/features/settings/site";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { currenciesWith } from "~/lib/exchange";
import { href } from "~/lib/href";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Route } from "./+types/overview";

interface Settings {
  brand: Brand;
  logo: Logo | null;
  favicon: string | null;
  color: string;
  verification: { google: string; bing: string };
  legal: Legal;
  catalogue: CatalogueDefaults;
  terms: Terms;
  /** Null for a site that sells only in lira and Turkish. */
  accounts: Record<Currency, Account> | null;
  isEnglishOn: boolean;
}

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Settings> {
  const { app } = panel(args);
  const { isOn: isEnglishOn } = await englishSetting.get(app);
  const sellsAbroad = isEnglishOn || currenciesWith((await getMarket(app)).rates).length > 1;
  return {
    isEnglishOn,
    accounts: sellsAbroad
      ? accountsOf((await legalSetting.get(app)).iban, await accountsSetting.get(app))
      : null,
    brand: await brandSetting.get(app),
    logo: await findLogo(app),
    favicon: await findFaviconPath(app),
    color: (await appearanceSetting.get(app)).color,
    verification: await verificationSetting.get(app),
    legal: await legalSetting.get(app),
    catalogue: await catalogueSetting.get(app),
    terms: await quoteTermsSetting.get(app),
  };
}

export default function SettingsOverview({ loaderData }: Route.ComponentProps): ReactNode {
  const { brand, logo, favicon, color, verification, legal, catalogue, terms, accounts, isEnglishOn } =
    loaderData;
  return (
    <>
      <ScreenHeader title={t("admin:nav.settings")} text={t("admin:contact.settings.text")} />
      <div className="grid gap-4 xl:grid-cols-2">
        <Card name="brand">
          <SettingValues
            values={[
              [t("admin:contact.brand.fields.name"), brand.name],
              [t("admin:contact.brand.fields.tagline"), brand.tagline],
            ]}
          />
        </Card>
        <Card name="catalogue">
          <SettingValues
            values={[
              [t("admin:contact.catalogue.fields.vat_percent"), `%${catalogue.vatPercent}`],
              [t("admin:contact.catalogue.fields.reference_days"), String(catalogue.referenceDays)],
              [t("admin:contact.catalogue.fields.product_notes"), catalogue.productNotes.join("\n")],
            ]}
          />
        </Card>
        <Card name="appearance">
          <p className="flex items-center gap-3 text-sm text-muted">
            <span className="size-10 rounded-lg bg-accent" />
            <span className="size-10 rounded-lg border bg-deep" />
            {color || t("admin:contact.appearance.none")}
          </p>
        </Card>
        <Card name="verification">
          <SettingValues
            values={(["google", "bing"] as const).map((name) => [
              t(`admin:contact.verification.fields.${name}`),
              excerpt(verification[name], 24),
            ])}
          />
        </Card>
        <Card name="logo">
          {logo ? (
            <div className="grid grid-cols-2 overflow-hidden rounded-lg border *:flex *:min-w-0 *:justify-center *:p-3">
              <div className="bg-page">
                <LogoImage logo={logo} alt={t("admin:contact.logo.fields.image")} ground="page" />
              </div>
              <div className="bg-deep">
                <LogoImage logo={logo} alt="" ground="dark" />
              </div>
            </div>
          ) : (
            <p className="text-sm text-muted">{t("admin:contact.logo.none")}</p>
          )}
        </Card>
        <Card name="favicon">
          <div className="flex items-center gap-4 text-sm text-muted">
            <img
              src={favicon ?? "/favicon.svg"}
              alt={t("admin:contact.favicon.fields.image")}
              width={48}
              height={48}
            />
            {!favicon && <p>{t("admin:contact.favicon.none")}</p>}
          </div>
        </Card>
        <Card name="legal">
          <SettingValues
            values={[
              [t("admin:contact.legal.fields.trade_name"), legal.tradeName],
              [t("admin:contact.legal.fields.tax_office"), legal.taxOffice],
              [t("admin:contact.legal.fields.tax_number"), legal.taxNumber],
              [t("admin:contact.legal.fields.mersis_number"), legal.mersisNumber],
              [t("admin:contact.legal.fields.iban"), formatIban(legal.iban)],
            ]}
          />
        </Card>
        <SettingCard
          title={t("admin:quotes.defaults.title")}
          text={t("admin:quotes.defaults.text")}
          editPath={href("/admin/settings/:section", { section: "quotes" })}
        >
          <SettingValues
            values={[
              [t("admin:quotes.fields.valid_days"), String(terms.validDays)],
              [t("admin:quotes.fields.lead_time"), terms.leadTime],
              [t("admin:quotes.fields.payment_plan"), planText(terms.paymentPlan)],
              [t("admin:quotes.fields.payment_terms"), terms.paymentTerms],
              [t("admin:quotes.fields.remarks"), terms.remarks],
            ]}
          />
          {terms.paymentPlan && !legal.iban && (
            <div className="mt-4">
              <IbanNotice currency="TRY" />
            </div>
          )}
        </SettingCard>
        {accounts && (
          <Card name="accounts">
            <SettingValues
              values={CURRENCIES.map((currency) => [
                t(`admin:rates.names.${currency}`),
                [formatIban(accounts[currency].iban), accounts[currency].swift].filter(Boolean).join("\n"),
              ])}
            />
          </Card>
        )}
      </div>
      {!isEnglishOn && (
        <p className="mt-6 text-sm">
          <Link to={href("/admin/english")} className="link text-muted">
            {t("admin:english.invitation")}
          </Link>
        </p>
      )}
      <Outlet />
    </>
  );
}

function Card({
  name,
  ...card
}: {
  name: "brand" | "appearance" | "verification" | "catalogue" | "logo" | "favicon" | "legal" | "accounts";
  children: ReactNode;
}): ReactNode {
  return (
    <SettingCard
      title={t(`admin:contact.${name}.title`)}
      text={t(`admin:contact.${name}.text`)}
      editPath={href("/admin/settings/:section", { section: name })}
      {...card}
    />
  );
}
