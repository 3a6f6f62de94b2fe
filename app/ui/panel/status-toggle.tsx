import { ToggleLeft, ToggleRight } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { PostButton } from "./post-button";

/** Posts the opposite `status`. */
export function StatusToggle({
  action,
  subject,
  active,
}: {
  action: string;
  subject: string;
  active: boolean;
}): ReactNode {
  const label = t(active ? "admin:deactivate" : "admin:activate");
  return (
    <PostButton
      action={action}
      name="status"
      value={active ? "inactive" : "active"}
      title={label}
      aria-label={`${label}: ${subject}`}
      className="icon-button"
    >
      {active ? <ToggleRight size={22} className="text-success" /> : <ToggleLeft size={22} />}
    </PostButton>
  );
}
