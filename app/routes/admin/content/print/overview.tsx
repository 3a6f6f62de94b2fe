import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { CategorySelect } from "~/features/catalogue/category-picker/category-select";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { RunList } from "~/features/content/print/run-list";
import { listRuns, printForOwner, type PrintRun } from "~/features/content/print/runs.server";
import { printForm } from "~/features/content/print/schema.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { ProductsField } from "~/features/pricing/campaigns/products-field";
import { SettingCard } from "~/features/settings/setting-card";
import { downloadSetting, englishSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { canEdit } from "~/features/users/user";
import { valueList } from "~/lib/forms";
import { href } from "~/lib/href";
import { LANGUAGES } from "~/lib/language";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { ActionForm, FormAlert } from "~/ui/forms/action-form";
import { CheckboxField, FormSection, SelectField, TextField } from "~/ui/forms/fields";
import { FormFold } from "~/ui/forms/form-fold";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/overview";

interface Screen {
  runs: PrintRun[];
  categories: CategoryChoices;
  collections: { id: number; name: string }[];
  isEnglishOn: boolean;
  download: { isOffered: boolean; withPrices: boolean };
}

export async function loader(args: Route.LoaderArgs): Promise<Screen> {
  const { app } = panel(args);
  return {
    runs: canEdit(panel(args).session.user) ? listRuns(app) : [],
    categories: await getCategoryChoices(app),
    collections: (await getCollections(app)).map(({ id, name }) => ({ id, name })),
    isEnglishOn: (await englishSetting.get(app)).isOn,
    download: await downloadSetting.get(app),
  };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, printForm(), {
    failure: t("admin:print.failed"),
    async save({ language, ...order }) {
      await printForOwner(panel(args).app, order, language);
      return redirectToUnfilteredList(args, "/admin/print", success(t("admin:print.begun")));
    },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:print.fields");

export default function Print({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { runs, categories, collections, isEnglishOn, download } = loaderData;
  const mayEdit = useCanEdit();
  const all = { value: "", label: t("all") };
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={t("admin:print.title")} text={t("admin:print.text")} />
      <div className="space-y-4">
        <RunList runs={runs} />
        {mayEdit && (
          <ActionForm
            defaults={{ with_prices: "on" }}
            reply={actionData}
            leavesScreen
            className="card space-y-6 p-4 sm:p-6"
          >
            <FormAlert />
            <FormFold title={t("admin:print.narrow")} isOpen={actionData !== undefined}>
              <div className="mt-3 grid gap-4 sm:grid-cols-2">
                <div className="min-w-0 sm:col-span-2">
                  <p className="field-label">{field("category_id").label}</p>
                  <CategorySelect
                    name="category_id"
                    aria-label={field("category_id").label}
                    categories={categories}
                    before={[all]}
                    defaultValue={valueList(actionData?.result.initialValue?.category_id)[0]}
                  />
                </div>
                {collections.length > 0 && (
                  <>
                    <SelectField
                      {...field("collection_id")}
                      options={[
                        all,
                        ...collections.map(({ id, name }) => ({ value: String(id), label: name })),
                      ]}
                    />
                    <SelectField
                      {...field("sections")}
                      options={(["categories", "collections"] as const).map((value) => ({
                        value,
                        label: t(value),
                      }))}
                    />
                  </>
                )}
                <div className="min-w-0 sm:col-span-2">
                  <ProductsField label={field("products").label} />
                </div>
              </div>
            </FormFold>
            {isEnglishOn && (
              <SelectField
                {...field("language")}
                options={LANGUAGES.map((value) => ({ value, label: t(`admin:print.languages.${value}`) }))}
                className="sm:max-w-56"
              />
            )}
            <FormSection heading="h2" title={t("admin:print.catalogue")}>
              <CheckboxField {...field("with_prices")} />
              <Button name="kind" value="catalogue" className="max-sm:w-full">
                {t("admin:print.makeCatalogue")}
              </Button>
            </FormSection>
            <FormSection heading="h2" title={t("admin:print.priceList")}>
              <TextField
                {...field("dealer_percent")}
                inputMode="decimal"
                hint={t("admin:print.dealerHint")}
                className="sm:max-w-sm"
                onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
              />
              <div className="flex flex-wrap gap-2 max-sm:*:grow">
                <Button name="kind" value="priceList" variant="secondary">
                  {t("admin:print.makePdf")}
                </Button>
                <Button name="kind" value="priceSheet" variant="secondary">
                  {t("admin:print.makeSheet")}
                </Button>
              </div>
            </FormSection>
          </ActionForm>
        )}
        <SettingCard
          title={t("admin:print.download.title")}
          text={t("admin:print.download.text")}
          editPath={mayEdit ? href("/admin/print/download") : null}
        >
          <p className="text-sm">
            {t(
              `admin:print.download.${download.isOffered ? (download.withPrices ? "priced" : "unpriced") : "off"}`,
            )}
          </p>
        </SettingCard>
      </div>
      <Outlet />
    </div>
  );
}
