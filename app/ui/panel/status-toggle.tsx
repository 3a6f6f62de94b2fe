import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { PostButton } from "./post-button";

/** Posts the `status` that the row does not have. */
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
      {active ? <Eye size={18} /> : <EyeOff size={18} />}
    </PostButton>
  );
}
