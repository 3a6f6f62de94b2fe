import { Images } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { listAdminSlides } from "~/features/content/homepage/slides/queries.server";
import type { Slide } from "~/features/content/homepage/slides/slide";
import { SlideImage } from "~/features/content/homepage/slides/slide-view";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { MoveButtons } from "~/ui/panel/move-buttons";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<Slide[]> {
  return listAdminSlides(panel(args).app.db.read);
}

export default function SlideList({ loaderData: slides }: Route.ComponentProps): ReactNode {
  const canEdit = useCanEdit();
  const add = <MainAction to={href("/admin/hero-slider/new")} label={t("admin:slides.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:nav.slider")} text={t("admin:slides.text")}>
        <div className="flex flex-wrap gap-3">
          <PreviewLink to={href("/")} />
          {add}
        </div>
      </ScreenHeader>
      {slides.length === 0 && (
        <EmptyState icon={Images} title={t("admin:slides.empty")} text={t("admin:homepage.heroHint")}>
          {add}
        </EmptyState>
      )}
      <ol className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
        {slides.map((slide, index) => (
          <li key={slide.id} className="card flex min-w-0 flex-col overflow-hidden">
            <SlideImage
              slide={slide}
              sizes="(min-width: 768px) 400px, 100vw"
              className="aspect-video w-full bg-wash object-cover"
            />
            <div className="flex-1 p-4">
              <div className="flex items-start justify-between gap-2">
                <h2 className="min-w-0 font-semibold">{slide.title}</h2>
                <StatusBadge active={slide.active} />
              </div>
              <p className="mt-1 line-clamp-2 text-sm text-muted">{slide.description}</p>
            </div>
            <div className="flex min-h-13 items-center border-t pr-2 pl-4">
              <p className="mr-auto text-caption text-muted">{t("admin:order", { number: index + 1 })}</p>
              {canEdit && (
                <>
                  <MoveButtons
                    action={href("/admin/hero-slider/:id/move", { id: slide.id })}
                    subject={slide.title}
                    index={index}
                    total={slides.length}
                  />
                  <EditAction
                    to={href("/admin/hero-slider/:id/edit", { id: slide.id })}
                    subject={slide.title}
                  />
                  <DeleteAction
                    to={href("/admin/hero-slider/:id/delete", { id: slide.id })}
                    subject={slide.title}
                  />
                </>
              )}
            </div>
          </li>
        ))}
      </ol>
      <Outlet />
    </>
  );
}
