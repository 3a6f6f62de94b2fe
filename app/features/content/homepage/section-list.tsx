import { ArrowDown, ArrowUp, Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { HomeSection } from "./sections";

/** A single form whose buttons post `<verb>=<section>`. It updates optimistically and ignores clicks while saving. */
export function SectionList({ saved }: { saved: HomeSection[] }): ReactNode {
  const fetcher = useFetcher();
  const canEdit = useCanEdit();
  const isBusy = fetcher.state !== "idle";
  const sections = fetcher.formData ? withPendingChange(saved, fetcher.formData) : saved;

  const button = (
    verb: string,
    { name }: HomeSection,
    label: string,
    icon: ReactNode,
    disabled = false,
  ): ReactNode => (
    <button
      name={verb}
      value={name}
      disabled={disabled}
      title={label}
      aria-label={`${label}: ${t(`admin:homepage.sections.${name}`)}`}
      className="icon-button"
    >
      {icon}
    </button>
  );
  return (
    <fetcher.Form
      method="post"
      action={href("/admin/homepage")}
      aria-busy={isBusy}
      onSubmit={(event) => isBusy && event.preventDefault()}
    >
      <ol>
        {sections.map((section, index) => (
          <li key={section.name} className="flex min-h-14 items-center border-t py-1.5 text-sm">
            <span className="w-6 shrink-0 text-muted tabular-nums">{index + 1}</span>
            <span className="min-w-0 flex-1">
              <span className="mr-2 font-medium">{t(`admin:homepage.sections.${section.name}`)}</span>
              {!section.visible && <Badge tone="neutral">{t("admin:homepage.hidden")}</Badge>}
            </span>
            {canEdit && (
              <>
                {section.visible
                  ? button("hide", section, t("admin:homepage.hide"), <Eye size={18} />)
                  : button("show", section, t("admin:homepage.show"), <EyeOff size={18} />)}
                {button("up", section, t("admin:moveUp"), <ArrowUp size={18} />, index === 0)}
                {button(
                  "down",
                  section,
                  t("admin:moveDown"),
                  <ArrowDown size={18} />,
                  index === sections.length - 1,
                )}
              </>
            )}
          </li>
        ))}
      </ol>
    </fetcher.Form>
  );
}

function withPendingChange(sections: HomeSection[], fields: FormData): HomeSection[] {
  const indexOf = (verb: string): number => sections.findIndex(({ name }) => name === fields.get(verb));
  const shown = sections.map(({ name, visible }) => ({
    name,
    visible: name === fields.get("show") || (visible && name !== fields.get("hide")),
  }));
  return moveItem(moveItem(shown, indexOf("up"), indexOf("up") - 1), indexOf("down"), indexOf("down") + 1);
}
