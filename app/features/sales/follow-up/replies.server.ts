import { formatLongDate, startOf } from "~/lib/dates";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { success } from "~/platform/replies.server";

export function loggedToast(nextOn: string | null): Toast {
  return success(
    nextOn
      ? t("admin:followUp.log.savedUntil", { date: formatLongDate(startOf(nextOn)) })
      : t("admin:followUp.log.saved"),
  );
}
