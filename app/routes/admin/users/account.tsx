import type { ReactNode } from "react";
import { Outlet, replace } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import type { PushSetup } from "~/features/panel/push/device";
import { PushCard } from "~/features/panel/push/push-card";
import { readPushSetup } from "~/features/panel/push/queries.server";
import { changeOwnPassword } from "~/features/users/commands.server";
import { withDeviceToken } from "~/features/users/devices.server";
import { panel, PANEL_HOME } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import { passwordChangeForm } from "~/features/users/schema.server";
import { findSecondStep } from "~/features/users/second-step/queries.server";
import { SecondStepCard } from "~/features/users/second-step/second-step-card";
import { SessionList } from "~/features/users/session-list";
import { listSessions, type ListedSession } from "~/features/users/sessions.server";
import type { ManagedUser } from "~/features/users/user";
import { NewPasswordField, UsernameHint, PasswordField } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, success } from "~/platform/replies.server";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/account";

export async function loader(args: Route.LoaderArgs): Promise<{
  user: ManagedUser;
  sessions: ListedSession[];
  push: PushSetup;
  secondStep: { codesLeft: number } | null;
}> {
  const { app, session } = panel(args);
  return {
    user: found(await findManagedUser(app.db.read, session.user.id)),
    secondStep: await findSecondStep(app.db.read, session.user.id),
    sessions: await listSessions(app, session),
    push: await readPushSetup(app, session.user.id),
  };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, session } = panel(args);
  return submitForm(args, passwordChangeForm(), {
    failure: t("admin:failed"),
    async save(change) {
      const passwordHash = await changeOwnPassword(app, session, change);
      const deviceTokens = withDeviceToken(app, readCookies(args.request).deviceTokens, passwordHash);
      const toast = success(t("admin:users.account.changed"));
      return replace(PANEL_HOME, { status: 303, headers: cookieHeaders(args.url, { deviceTokens, toast }) });
    },
  });
}

export default function Account({
  loaderData: { user, sessions, push, secondStep },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:users.account.title")} text={t("admin:users.account.text")} />
      <div className="grid max-w-4xl items-start gap-4 lg:grid-cols-[2fr_3fr]">
        <section className="card min-w-0 p-4 wrap-anywhere sm:p-6">
          <h2 className="font-semibold">{user.name}</h2>
          <p className="mb-3 text-sm text-muted">{user.email}</p>
          <Badge tone="accent">{t(`admin:users.roles.${user.role}`)}</Badge>
          <p className="mt-3 text-caption text-muted">{t(`admin:users.roleTexts.${user.role}`)}</p>
          <div className="mt-4 flex flex-wrap items-center justify-between gap-3 border-t pt-4 text-sm">
            <p>{user.phone || t("admin:users.account.noPhone")}</p>
            <DialogLink to={href("/admin/account/phone")} className={buttonClass("secondary")}>
              {t("admin:users.account.phoneTitle")}
            </DialogLink>
          </div>
        </section>
        <ActionForm reply={actionData} className="card min-w-0 space-y-4 p-4 sm:p-6">
          <h2 className="font-semibold">{t("admin:users.account.formTitle")}</h2>
          <FormAlert />
          <UsernameHint email={user.email} />
          <PasswordField name="current_password" label={t("admin:users.fields.currentPassword")} />
          <NewPasswordField hint={t("admin:users.account.hint")} />
          <SubmitButton label={t("admin:users.account.submit")} className="max-sm:w-full" />
        </ActionForm>
        <SecondStepCard secondStep={secondStep} />
        <PushCard {...push} />
        <SessionList sessions={sessions} />
      </div>
      <Outlet />
    </>
  );
}
