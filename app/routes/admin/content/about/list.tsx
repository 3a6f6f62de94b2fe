import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ITEM_KINDS, type AboutItem, type ItemKind } from "~/features/content/pages/about/about";
import { getAboutPage, type AboutPage } from "~/features/content/pages/about/queries.server";
import { EditableRows, EditorSection, EmptySection } from "~/features/content/pages/editor-sections";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<AboutPage> {
  return getAboutPage(panel(args).app);
}

export default function AboutEditor({
  loaderData: { texts, picture, story, items },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:pages.about.title")} text={t("admin:pages.about.text")}>
        <PreviewLink to={href("/about")} />
      </ScreenHeader>
      <div className="grid gap-8 xl:grid-cols-2">
        <TextSection part="texts">
          {texts.heading || texts.intro || picture ? (
            <Summary title={texts.heading} text={texts.intro} picture={picture} />
          ) : (
            <EmptySection text={t("admin:pages.about.texts.empty")} />
          )}
        </TextSection>
        <TextSection part="story">
          {story ? (
            <Summary title={story.title} text={story.summary} picture={null} />
          ) : (
            <EmptySection text={t("admin:pages.about.hidden")} />
          )}
        </TextSection>
        {ITEM_KINDS.map((kind) => (
          <ItemSection key={kind} kind={kind} items={items[kind]} />
        ))}
      </div>
      <Outlet />
    </>
  );
}

function TextSection({ part, children }: { part: "texts" | "story"; children: ReactNode }): ReactNode {
  const title = t(`admin:pages.about.${part}.title`);
  const label = t("admin:edit");
  return (
    <EditorSection
      title={title}
      action={{ to: href(`/admin/about/${part}`), label, name: `${label}: ${title}`, icon: Pencil }}
    >
      {children}
    </EditorSection>
  );
}

function Summary({
  title,
  text,
  picture,
}: {
  title: string;
  text: string;
  picture: Picture | null;
}): ReactNode {
  return (
    <div className="card flex gap-4 p-4 text-sm">
      {picture && <Thumbnail picture={picture} isScene className="size-20" />}
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        <p className="line-clamp-3 text-muted">{text}</p>
      </div>
    </div>
  );
}

function ItemSection({ kind, items }: { kind: ItemKind; items: AboutItem[] }): ReactNode {
  return (
    <EditorSection
      title={t(`admin:pages.about.kinds.${kind}.name`)}
      action={{
        to: href("/admin/about/:kind/new", { kind }),
        label: t(`admin:pages.about.kinds.${kind}.add`),
        icon: Plus,
      }}
    >
      {items.length > 0 ? (
        <EditableRows
          rows={items.map((item) => ({ ...item, text: item.role || item.description }))}
          dialogPath={(id, dialog) => href(`/admin/about/:kind/:id/${dialog}`, { kind, id })}
          orderAction={href("/admin/about/order")}
        />
      ) : (
        <EmptySection text={t("admin:pages.about.hidden")} />
      )}
    </EditorSection>
  );
}
