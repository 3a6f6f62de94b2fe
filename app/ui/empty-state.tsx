import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title?: string;
  text?: string;
  /** `h1` when it is the whole page. */
  as?: "h1" | "p";
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, as: Title = "p", children }: Props): ReactNode {
  return (
    <div className="mx-auto flex max-w-xl flex-col items-center px-4 py-14 text-center sm:py-20">
      <span className="mb-5 flex size-16 items-center justify-center rounded-full bg-wash text-muted">
        <Icon size={28} />
      </span>
      {title && (
        <Title className={Title === "h1" ? "heading text-3xl sm:text-4xl" : "heading text-2xl"}>
          {title}
        </Title>
      )}
      {text && <p className="mt-3 text-pretty text-muted">{text}</p>}
      {children && <div className="mt-7 flex w-full flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
