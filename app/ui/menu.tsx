import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { useLocation } from "react-router";

interface Props {
  /** Names a button that shows only an icon. */
  label?: string;
  icon: ReactNode;
  summary?: ComponentProps<"summary">;
  className?: string;
  /** Places the open panel. */
  panelClassName: string;
  children: ReactNode;
}

/** A `<details>`, which opens without JavaScript. With it, it closes as a menu does. */
export function Menu({ label, icon, summary, className, panelClassName, children }: Props): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);
  const { key } = useLocation();

  useEffect(() => {
    const menu = ref.current;
    if (!menu) return undefined;
    const listeners = new AbortController();
    const { signal } = listeners;
    const close = (): void => menu.removeAttribute("open");
    const closeToButton = (): void => {
      close();
      menu.querySelector("summary")?.focus();
    };
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !menu.contains(target)) close();
    };
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    menu.addEventListener("keydown", (event) => event.key === "Escape" && closeToButton(), { signal });
    menu.addEventListener("submit", closeToButton, { signal });
    menu.addEventListener(
      "toggle",
      () => menu.open && menu.querySelector<HTMLElement>("input[type=search]")?.focus(),
      { signal },
    );
    return () => {
      listeners.abort();
      close();
    };
  }, [key]);

  return (
    // A visitor may open it before the page has hydrated.
    <details ref={ref} name="menu" className={className} suppressHydrationWarning>
      <summary className="icon-button" aria-label={label} title={label} {...summary}>
        {icon}
      </summary>
      <div className={panelClassName}>{children}</div>
    </details>
  );
}
