import type { ReactNode } from "react";
import { redirect } from "react-router";
import { encode } from "uqr";
import { brandSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import { enrolmentFor, enrolmentLink, type Enrolment } from "~/features/users/second-step/codes.server";
import { turnOnSecondStep } from "~/features/users/second-step/commands.server";
import { findSecondStep } from "~/features/users/second-step/queries.server";
import { turnOnForm } from "~/features/users/second-step/schema.server";
import { PasswordField } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/second-step-on";

export async function loader(
  args: Route.LoaderArgs,
): Promise<Enrolment & { link: string; qr: { size: number; path: string } }> {
  const { app, session } = panel(args);
  if (await findSecondStep(app.db.read, session.user.id)) throw redirect(href("/admin/account"));
  const { version, email } = found(await findManagedUser(app.db.read, session.user.id));
  const enrolment = enrolmentFor(app, session, version);
  const link = enrolmentLink(enrolment.secret, (await brandSetting.get(app)).name, email);
  const { data, size } = encode(link, { border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return { ...enrolment, link, qr: { size, path } };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, session } = panel(args);
  return submitForm(args, turnOnForm(), {
    failure: t("admin:failed"),
    async save({ code, current_password: password }) {
      await turnOnSecondStep(app, session, { code, password });
      return redirectToUnfilteredList(args, "/admin/account", success(t("admin:secondStep.turnedOn")));
    },
  });
}

export const clientAction = keepDraft;

export default function TurnOnSecondStep({
  loaderData: { secret, recoveryCodes, link, qr },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:secondStep.title")}
      reply={actionData}
      submit={{ label: t("admin:secondStep.turnOn") }}
    >
      <div className="flex gap-4 max-sm:flex-col">
        <div className="min-w-0 flex-1 space-y-2 text-sm">
          <h3 className="font-semibold">{t("admin:secondStep.scan")}</h3>
          <p className="text-muted">{t("admin:secondStep.scanText")}</p>
          <code className="block select-all">{secret.replace(/.{4}(?!$)/g, "$& ")}</code>
          <a href={link} className="link block w-fit py-3 sm:hidden">
            {t("admin:secondStep.openApp")}
          </a>
        </div>
        <svg
          aria-hidden
          viewBox={`0 0 ${qr.size} ${qr.size}`}
          shapeRendering="crispEdges"
          className="size-44 shrink-0 rounded-lg border bg-white"
        >
          <path d={qr.path} fill="black" />
        </svg>
      </div>
      <div className="space-y-2 text-sm">
        <h3 className="font-semibold">{t("admin:secondStep.keep")}</h3>
        <p className="text-muted">{t("admin:secondStep.keepText")}</p>
        <ul className="grid grid-cols-2 gap-1 rounded-lg bg-wash p-3 font-mono select-all">
          {recoveryCodes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
      </div>
      <div className="space-y-4">
        <h3 className="text-sm font-semibold">{t("admin:secondStep.confirm")}</h3>
        <TextField
          name="code"
          label={t("admin:secondStep.appCode")}
          inputMode="numeric"
          autoComplete="one-time-code"
          required
        />
        <PasswordField name="current_password" label={t("admin:users.fields.currentPassword")} />
      </div>
    </FormDialog>
  );
}
