import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { PostButton } from "./post-button";

/** Posts `move=up` or `move=down` for one row of an ordered list. */
export function MoveButtons({
  action,
  subject,
  index,
  total,
}: {
  action: string;
  subject: string;
  index: number;
  total: number;
}): ReactNode {
  const moves = [
    { value: "up", label: t("admin:moveUp"), icon: <ArrowUp size={18} />, disabled: index === 0 },
    {
      value: "down",
      label: t("admin:moveDown"),
      icon: <ArrowDown size={18} />,
      disabled: index === total - 1,
    },
  ];
  return moves.map(({ label, icon, ...button }) => (
    <PostButton
      key={button.value}
      action={action}
      name="move"
      {...button}
      title={label}
      aria-label={`${label}: ${subject}`}
      className="icon-button"
    >
      {icon}
    </PostButton>
  ));
}
