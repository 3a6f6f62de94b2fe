import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";

export function SecondStepCard({ secondStep }: { secondStep: { codesLeft: number } | null }): ReactNode {
  return (
    <section className="card col-span-full flex min-w-0 flex-wrap items-center justify-between gap-4 p-4 sm:p-6">
      <div className="min-w-0 flex-1 basis-72">
        <h2 className="font-semibold">{t("admin:secondStep.title")}</h2>
        <p className="mt-1 text-sm text-muted">
          {secondStep
            ? t("admin:secondStep.isOn", { total: secondStep.codesLeft })
            : t("admin:secondStep.isOff")}
        </p>
      </div>
      <DialogLink
        to={secondStep ? href("/admin/account/second-step/off") : href("/admin/account/second-step")}
        className={buttonClass("secondary", "max-sm:w-full")}
      >
        {t(secondStep ? "admin:secondStep.turnOff" : "admin:secondStep.turnOn")}
      </DialogLink>
    </section>
  );
}
