import { clsx } from "clsx";
import { Monitor, Moon, Sun, SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher, useRouteLoaderData } from "react-router";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { THEMES, type Theme } from "~/lib/theme";
import { t } from "~/locales/translate";
import { Menu } from "./menu";

const ICONS = { light: Sun, dark: Moon, system: Monitor };
const FETCHER = { key: "theme" };

/** A choice shows at once, while it is still being saved. */
export function useTheme(): Theme {
  const saved = useRouteLoaderData<{ theme: Theme }>("root")?.theme;
  return oneOf(THEMES, useFetcher(FETCHER).formData?.get("theme")) ?? saved ?? "system";
}

export function ThemeMenu({ className }: { className?: string }): ReactNode {
  return (
    <Menu
      label={t("theme.label")}
      icon={<SunMoon size={20} />}
      className={clsx("relative", className)}
      panelClassName="card absolute top-full right-0 z-30 mt-1 w-40 p-1.5 shadow-lg"
    >
      <ThemeChoices className="flex-col" />
    </Menu>
  );
}

export function ThemeChoices({ className }: { className?: string }): ReactNode {
  const fetcher = useFetcher(FETCHER);
  const current = useTheme();
  return (
    <fetcher.Form method="post" action={href("/theme")} className={clsx("flex gap-1", className)}>
      {THEMES.map((theme) => {
        const Icon = ICONS[theme];
        return (
          <button
            key={theme}
            name="theme"
            value={theme}
            aria-pressed={theme === current}
            className="flex min-h-11 flex-1 items-center gap-2 rounded-lg px-3 text-sm hover:bg-wash aria-pressed:bg-wash aria-pressed:font-semibold"
          >
            <Icon size={18} />
            {t(`theme.${theme}`)}
          </button>
        );
      })}
    </fetcher.Form>
  );
}
