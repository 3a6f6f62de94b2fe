import { MessageCircleQuestion, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { EditableRows, EditorSection, EmptySection } from "~/features/content/pages/editor-sections";
import type { Faq } from "~/features/content/pages/faq/faq";
import { readFaq } from "~/features/content/pages/faq/queries.server";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<Faq> {
  return readFaq(panel(args).app);
}

export default function FaqEditor({ loaderData: { categories, groups } }: Route.ComponentProps): ReactNode {
  const add = <MainAction to={href("/admin/faq/new")} label={t("admin:pages.faq.add")} />;
  return (
    <>
      <ScreenHeader title={t("site:pages.faq.title")} text={t("admin:pages.faq.text")}>
        <div className="flex flex-wrap gap-2">
          <PreviewLink to={href("/faq")} />
          {add}
        </div>
      </ScreenHeader>
      <div className="grid items-start gap-8 xl:grid-cols-[1fr_26rem]">
        <div className="min-w-0 space-y-5">
          {groups.length === 0 && (
            <EmptyState
              icon={MessageCircleQuestion}
              title={t("site:pages.faq.empty")}
              text={t("admin:pages.faq.emptyText")}
            >
              {add}
            </EmptyState>
          )}
          {groups.map(({ category, entries }) => (
            <EditorSection key={category?.id ?? 0} title={category?.name ?? t("admin:pages.faq.noCategory")}>
              <EditableRows
                rows={entries.map(({ id, question, answerText }) => ({
                  id,
                  title: question,
                  text: answerText,
                }))}
                dialogPath={(id, dialog) => href(`/admin/faq/:id/${dialog}`, { id })}
                orderAction={href("/admin/faq/order")}
              />
            </EditorSection>
          ))}
        </div>
        <EditorSection
          title={t("categories")}
          action={{ to: href("/admin/faq/categories/new"), label: t("admin:categories.add"), icon: Plus }}
        >
          {categories.length > 0 ? (
            <EditableRows
              rows={categories.map(({ id, name, entryCount }) => ({
                id,
                title: name,
                text: t("site:pages.faq.count", { total: entryCount }),
              }))}
              dialogPath={(id, dialog) => href(`/admin/faq/categories/:id/${dialog}`, { id })}
              orderAction={href("/admin/faq/categories/order")}
            />
          ) : (
            <EmptySection text={t("admin:pages.faq.categories.empty")} />
          )}
        </EditorSection>
      </div>
      <Outlet />
    </>
  );
}
