import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { StatusToggle } from "~/ui/panel/status-toggle";
import { Table } from "~/ui/panel/table";
import { DialogLink } from "~/ui/route-dialog";
import type { ManagedUser } from "./user";

const COLUMNS = ["user", "role", "status", "lastSignIn"] as const;

export function UserTable({ users, ownId }: { users: ManagedUser[]; ownId: number }): ReactNode {
  const rows = users.map(({ id, name, email, phone, role, active, lastSignInAt }) => {
    return {
      id,
      cells: [
        <div key="user" className="flex items-center gap-3">
          <span
            aria-hidden
            className="grid size-11 shrink-0 place-items-center rounded-full bg-wash font-semibold"
          >
            {initialsOf(name)}
          </span>
          <div className="min-w-0 wrap-anywhere">
            <DialogLink
              to={href("/admin/users/:id/edit", { id })}
              className="font-semibold hover:text-accent"
            >
              {name}
            </DialogLink>
            {id === ownId && <span className="text-muted"> {t("admin:users.you")}</span>}
            <p className="text-caption text-muted">{email}</p>
            {phone && <p className="text-caption text-muted">{phone}</p>}
          </div>
        </div>,
        <Badge key="role" tone={role === "admin" ? "accent" : "neutral"}>
          {t(`admin:users.roles.${role}`)}
        </Badge>,
        <StatusBadge key="status" active={active} />,
        <LastSignIn key="lastSignIn" at={lastSignInAt} />,
      ],
      actions: (
        <>
          {id !== ownId && (
            <StatusToggle action={href("/admin/users/:id/status", { id })} subject={name} active={active} />
          )}
          <EditAction to={href("/admin/users/:id/edit", { id })} subject={name} />
          {id !== ownId && <DeleteAction to={href("/admin/users/:id/delete", { id })} subject={name} />}
        </>
      ),
    };
  });
  return <Table columns={COLUMNS.map((column) => t(`admin:users.fields.${column}`))} rows={rows} />;
}

function LastSignIn({ at }: { at: number | null }): ReactNode {
  if (at === null) return <span className="text-muted max-xl:text-caption">{t("admin:users.never")}</span>;
  return (
    <span className="block whitespace-nowrap text-muted max-xl:text-right max-xl:text-caption">
      <span className="block xl:hidden">{t("admin:users.fields.lastSignIn")}</span>
      {formatDateTime(at)}
    </span>
  );
}

function initialsOf(name: string): string {
  return (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join("").toLocaleUpperCase("tr");
}
