import type { ReactNode } from "react";
import { Menu } from "~/ui/menu";

interface Props {
  label: string;
  icon: ReactNode;
  title: string;
  /** Beside the title. */
  control?: ReactNode;
  children: ReactNode;
}

/** A titled panel under a button of the top bar. On a phone it takes the bar's width. */
export function Popover({ label, icon, title, control, children }: Props): ReactNode {
  return (
    <Menu
      label={label}
      icon={icon}
      className="sm:relative [&>summary]:w-auto [&>summary]:min-w-11 [&>summary]:gap-1 [&>summary]:px-1.5 sm:[&>summary]:px-2.5"
      panelClassName="card absolute inset-x-2 top-full z-30 mt-1 flex max-h-[min(36rem,100dvh-4.5rem)] flex-col overflow-hidden shadow-lg sm:right-0 sm:left-auto sm:w-88"
    >
      <div className="flex h-12 shrink-0 items-center justify-between border-b pr-1 pl-4">
        <p className="text-sm font-semibold">{title}</p>
        {control}
      </div>
      {children}
    </Menu>
  );
}
