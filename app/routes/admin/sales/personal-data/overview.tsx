import { Download, SearchX, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { findPersonalData, otherContacts } from "~/features/sales/personal-data/queries.server";
import { RecordGroupCard } from "~/features/sales/personal-data/record-group-card";
import { countRecords, type RecordGroup } from "~/features/sales/personal-data/records";
import type { Retention } from "~/features/sales/personal-data/retention";
import { periodLabel } from "~/features/sales/personal-data/retention-fields";
import { retentionSetting } from "~/features/sales/personal-data/retention.server";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/overview";

interface Found {
  groups: RecordGroup[];
  others: string[];
}

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ search: string; found: Found | null; retention: Retention }> {
  const { app } = panel(args);
  const search = searchText(args.url.searchParams);
  const person = parsePerson(search);
  const groups = person ? await findPersonalData(app.db.read, person) : [];
  const found = person && { groups, others: await otherContacts(app.db.read, person, groups) };
  return { search, found, retention: await retentionSetting.get(app) };
}

export default function PersonalData({ loaderData }: Route.ComponentProps): ReactNode {
  const { search, found, retention } = loaderData;
  return (
    <div className="max-w-4xl">
      <ScreenHeader title={t("admin:personalData.title")} text={t("admin:personalData.text")} />
      <QueryForm
        action={href("/admin/personal-data")}
        query={new URLSearchParams({ search })}
        className="flex gap-3"
      >
        <SearchInput placeholder={t("admin:personalData.search")} defaultValue={search} className="flex-1" />
        <Button>{t("admin:personalData.find")}</Button>
      </QueryForm>
      {search !== "" && !found && (
        <p role="alert" className="mt-2 text-caption font-medium text-danger">
          {t("admin:personalData.notAPerson")}
        </p>
      )}
      {found && <Results search={search} {...found} />}
      <SettingCard
        title={t("admin:personalData.retention.title")}
        text={t("admin:personalData.retention.text")}
        editPath={href("/admin/personal-data/retention")}
        className="mt-8"
      >
        <SettingValues
          values={[
            [t("admin:personalData.retention.fields.message_days"), periodLabel(retention.messageDays)],
            [t("admin:personalData.retention.fields.quote_days"), periodLabel(retention.quoteDays)],
            [t("admin:personalData.retention.fields.address_days"), periodLabel(retention.addressDays)],
          ]}
        />
      </SettingCard>
      <Outlet />
    </div>
  );
}

function Results({ search, groups, others }: Found & { search: string }): ReactNode {
  if (groups.length === 0)
    return (
      <EmptyState
        icon={SearchX}
        title={t("admin:personalData.none")}
        text={t("admin:personalData.noneText", { search })}
      />
    );
  return (
    <div className="mt-6 space-y-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="heading min-w-0 text-xl">{search}</h2>
        <form method="post" action={href("/admin/personal-data/export")} className="flex flex-wrap gap-3">
          <Button name="search" value={search} variant="secondary">
            <Download size={18} />
            {t("admin:personalData.export")}
          </Button>
          {countRecords(groups, "erasable") > 0 && (
            <DialogLink to={href("/admin/personal-data/erase")} className={buttonClass("danger")}>
              <Trash2 size={18} />
              {t("admin:personalData.erase")}
            </DialogLink>
          )}
        </form>
      </div>
      {others.length > 0 && (
        <div className="rounded-xl bg-wash p-4 sm:px-6">
          <p className="text-sm">{t("admin:personalData.others")}</p>
          <div className="mt-3 flex flex-wrap gap-2">
            {others.map((other) => (
              <Link key={other} to={`?${new URLSearchParams({ search: other })}`} className="chip max-w-full">
                <span className="truncate">{other}</span>
              </Link>
            ))}
          </div>
        </div>
      )}
      {groups.map((group) => (
        <RecordGroupCard key={group.title} group={group} />
      ))}
    </div>
  );
}
