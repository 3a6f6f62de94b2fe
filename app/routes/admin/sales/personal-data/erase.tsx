import type { ReactNode } from "react";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { findPersonalData, otherContacts } from "~/features/sales/personal-data/queries.server";
import { countRecords } from "~/features/sales/personal-data/records";
import { runErasure } from "~/features/sales/personal-data/tasks.server";
import { panel } from "~/features/users/guard.server";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/erase";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ search: string; erasable: number; kept: number; others: string[] }> {
  const search = searchText(args.url.searchParams);
  const db = panel(args).app.db.read;
  const person = found(parsePerson(search));
  const groups = await findPersonalData(db, person);
  return {
    search,
    erasable: countRecords(groups, "erasable"),
    kept: countRecords(groups, "kept"),
    others: await otherContacts(db, person, groups),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const person = found(parsePerson(searchText(args.url.searchParams)));
  const toast = await attempt(t("admin:failed"), async () =>
    success(t("admin:personalData.erased", { total: await runErasure(app, actor, person) })),
  );
  return redirectToList(args, "/admin/personal-data", toast);
}

export default function Erase({
  loaderData: { search, erasable, kept, others },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:personalData.eraseTitle")}
      question={t("admin:personalData.eraseQuestion", { search, total: erasable })}
    >
      {kept > 0 && <p className="text-muted">{t("admin:personalData.eraseKeeps", { total: kept })}</p>}
      {others.length > 0 && (
        <p className="wrap-anywhere">
          {t("admin:personalData.eraseLeaves", { contacts: others.join(", ") })}
        </p>
      )}
      <p className="text-muted">{t("admin:personalData.eraseElsewhere")}</p>
    </ConfirmDelete>
  );
}
