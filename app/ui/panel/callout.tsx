import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  error: { Icon: CircleAlert, frame: "border-danger/50 bg-danger/5", ink: "text-danger" },
  success: { Icon: CircleCheck, frame: "border-success/50 bg-success/5", ink: "text-success" },
  attention: { Icon: CircleAlert, frame: "border-accent/50 bg-accent/5", ink: "text-accent" },
  info: { Icon: Info, frame: "bg-surface", ink: "text-ink" },
};

interface Props {
  tone: keyof typeof TONES;
  title: string;
  children?: ReactNode;
}

export function Callout({ tone, title, children }: Props): ReactNode {
  const { Icon, frame, ink } = TONES[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={clsx("flex gap-3 rounded-xl border p-4 text-sm", frame)}
    >
      <Icon size={20} className={ink} />
      <div className="min-w-0 flex-1 space-y-1.5">
        <p className={clsx("font-semibold", ink)}>{title}</p>
        {children}
      </div>
    </div>
  );
}
