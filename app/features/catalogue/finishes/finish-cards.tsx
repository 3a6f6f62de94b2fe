import { Armchair, FolderInput, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher, useLocation } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { DeleteAction, EditAction, RowAction } from "~/ui/panel/row-action";
import { BulkButton, SelectableList, SelectRow, useSelection, type Selection } from "~/ui/panel/selection";
import { DialogLink } from "~/ui/route-dialog";
import { Swatch } from "~/ui/swatch";
import { finishGroups, finishLabel } from "./finish";
import type { AdminFinish, LibraryPage } from "./queries.server";

const ACTIONS = [
  { name: "offer", label: "admin:finishes.offer.open", icon: Armchair },
  { name: "group", label: "admin:finishes.move", icon: FolderInput },
  { name: "delete", label: "admin:delete", icon: Trash2 },
] as const;

export function FinishCards({ finishes, groups, isPlain }: LibraryPage): ReactNode {
  const selection = useSelection(finishes);
  const canSelect = useCanEdit() && !isPlain;
  const hasGroups = groups.some(({ name }) => name !== "");
  const sections = finishGroups(finishes).map(({ name, finishes: members }) => (
    <section key={name} className="not-last-of-type:mb-6">
      {hasGroups && <GroupHeader name={name} ids={groups.find((group) => group.name === name)?.ids ?? []} />}
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 xl:grid-cols-3">
        {members.map((finish) => (
          <Card
            key={finish.id}
            finish={finish}
            heading={hasGroups ? "h3" : "h2"}
            selection={canSelect ? selection : null}
          />
        ))}
      </ul>
    </section>
  ));
  if (!canSelect) return sections;
  return (
    <SelectableList selection={selection} actions={<BulkActions selection={selection} />}>
      {sections}
    </SelectableList>
  );
}

/** Its actions are about the whole group, whatever part of it the page shows. */
function GroupHeader({ name, ids }: LibraryPage["groups"][number]): ReactNode {
  const title = name || t("admin:finishes.ungrouped");
  const id = ids.join();
  return (
    <div className="mb-1 flex min-h-11 items-center gap-x-2">
      <h2 className="min-w-0 truncate text-base font-semibold">{title}</h2>
      <p className="mr-auto shrink-0 text-caption text-muted">
        {t("admin:finishes.count", { total: formatNumber(ids.length) })}
      </p>
      {useCanEdit() && (
        <>
          <DialogLink
            to={href("/admin/finishes/:id/offer", { id })}
            aria-label={`${t("admin:finishes.offer.link")}: ${title}`}
            className="link flex min-h-11 shrink-0 items-center text-sm"
          >
            {t("admin:finishes.offer.link")}
          </DialogLink>
          <RowAction
            to={href("/admin/finishes/:id/group", { id })}
            label={t("admin:finishes.rename")}
            subject={title}
            icon={Pencil}
          />
        </>
      )}
    </div>
  );
}

interface CardProps {
  finish: AdminFinish;
  heading: "h2" | "h3";
  selection: Selection | null;
}

function Card({ finish, heading: Heading, selection }: CardProps): ReactNode {
  const { id, name, swatch, photo, productCount } = finish;
  const subject = finishLabel(finish);
  return (
    <li className="card flex min-w-0 items-center py-3 pr-2 pl-4 has-[input]:pl-1.5">
      {selection && <SelectRow selection={selection} id={id} subject={subject} />}
      <Swatch color={swatch} photo={photo} className="size-11" />
      <div className="ml-4 min-w-0 flex-1">
        <Heading className="font-semibold">{name}</Heading>
        <p className="text-caption text-muted">{t("productCount", { total: formatNumber(productCount) })}</p>
      </div>
      {useCanEdit() && (
        <>
          <EditAction to={href("/admin/finishes/:id/edit", { id })} subject={subject} />
          <DeleteAction to={href("/admin/finishes/:id/delete", { id })} subject={subject} />
        </>
      )}
    </li>
  );
}

function BulkActions({ selection }: { selection: Selection }): ReactNode {
  const fetcher = useFetcher();
  const { search } = useLocation();
  return (
    <fetcher.Form
      id={selection.form}
      method="post"
      action={href("/admin/finishes") + search}
      preventScrollReset
      className="flex flex-wrap gap-2 max-sm:w-full"
    >
      {ACTIONS.map(({ name, label, icon: Icon }) => (
        <BulkButton
          key={name}
          selection={selection}
          name={name}
          className="grow px-3! text-sm whitespace-nowrap last:text-danger"
        >
          <Icon size={18} className="max-sm:hidden" />
          {t(label)}
        </BulkButton>
      ))}
    </fetcher.Form>
  );
}
