import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { PostButton } from "~/ui/panel/post-button";
import type { PushDevice, PushSetup } from "./device";
import { TurnOn, useBrowserState } from "./this-device";

export function PushCard({ publicKey, devices }: PushSetup): ReactNode {
  const [browser, readAgain] = useBrowserState();
  const own = devices.find(({ endpoint }) => endpoint === browser?.endpoint);
  return (
    <section id="push" className="card col-span-full min-w-0 scroll-mt-20 space-y-4 p-4 sm:p-6">
      <div>
        <h2 className="font-semibold">{t("admin:push.title")}</h2>
        <p className="mt-1 text-caption text-muted">{t("admin:push.text")}</p>
      </div>
      <div className="scripted:hidden">
        <Callout tone="info" title={t("admin:push.obstacles.noScript.title")}>
          <p>{t("admin:push.obstacles.noScript.text")}</p>
        </Callout>
      </div>
      {browser && !own && <TurnOn publicKey={publicKey} obstacle={browser.obstacle} onChange={readAgain} />}
      {devices.length > 0 && (
        <ul className="divide-y border-t">
          {devices.map((device) => (
            <DeviceRow key={device.id} {...device} isOwn={device === own} />
          ))}
        </ul>
      )}
    </section>
  );
}

function DeviceRow({ isOwn, ...device }: PushDevice & { isOwn: boolean }): ReactNode {
  const { id, createdAt, isFailing } = device;
  const name = device.name || t("admin:users.sessions.unknown");
  // This browser resumes its own as the panel opens, which may be just after the list was read.
  const isPaused = device.isPaused && !isOwn;
  return (
    <li className="flex flex-wrap items-center justify-between gap-3 py-3 last:pb-0">
      <div className="min-w-0 text-sm">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          {name}
          {isOwn && <Badge tone="accent">{t("admin:push.thisDevice")}</Badge>}
        </p>
        <p className="text-caption text-muted">
          {t("admin:push.since", { date: formatDateTime(createdAt) })}
        </p>
        {isPaused && <p className="text-caption text-muted">{t("admin:push.paused")}</p>}
        {isFailing && !isPaused && <p className="text-caption text-danger">{t("admin:push.failing")}</p>}
      </div>
      <div className="flex gap-2">
        {(isPaused ? (["remove"] as const) : (["test", "remove"] as const)).map((intent) => (
          <PostButton
            key={intent}
            action={href("/admin/account/push")}
            name={intent}
            value={id}
            aria-label={`${t(`admin:push.buttons.${intent}`)}: ${name}`}
            className={buttonClass("secondary")}
          >
            {t(`admin:push.buttons.${intent}`)}
          </PostButton>
        ))}
      </div>
    </li>
  );
}
