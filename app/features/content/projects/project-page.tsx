import { clsx } from "clsx";
import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { BASKET_FORM_ID } from "~/features/catalogue/listing/add-to-basket";
import { ProductGrid } from "~/features/catalogue/listing/product-grid";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { own } from "~/ui/own";
import { Image } from "~/ui/picture";
import { Prose } from "~/ui/prose";
import { Section } from "~/ui/section";
import { titleSize } from "~/ui/title-size";
import type { PublicProject } from "./project";
import { ProjectsSection } from "./project-cards";

/** Laid out as a magazine's feature: the opening photo, the story, a gallery, and what was used. */
export function ProjectPage({ project }: { project: PublicProject }): ReactNode {
  const { id, title, kind, city, cover, lead, body, gallery, products } = project;
  return (
    <article>
      <header className="relative overflow-hidden rounded-xl bg-deep text-on-deep">
        {cover && (
          <Image
            picture={cover}
            alt=""
            priority
            sizes="(min-width: 1344px) 1280px, 96vw"
            className="aspect-4/3 w-full object-cover sm:aspect-2/1"
          />
        )}
        <div
          className={clsx(
            "p-5 sm:p-8 lg:p-10",
            cover && "lg:absolute lg:bottom-0 lg:max-w-3xl lg:rounded-tr-xl lg:bg-deep lg:pr-14",
          )}
        >
          <p className="eyebrow mb-2.5 text-on-deep/85!">
            {own([kind, city].filter(Boolean).join(" · ") || t("site:projects.one"))}
          </p>
          <h1 className={clsx("heading", titleSize(title, "text-4xl lg:text-6xl"))}>{own(title)}</h1>
        </div>
      </header>

      {body.html && (
        <div className="mx-auto mt-9 max-w-3xl lg:mt-16">
          {lead && (
            <Prose content={lead} className="mb-7 font-display text-2xl! leading-snug! lg:text-[2rem]!" />
          )}
          <Prose content={body} />
        </div>
      )}

      {gallery.length > 0 && (
        <ul className="mt-9 grid gap-3 sm:grid-cols-5 lg:mt-16 lg:gap-6">
          {gallery.map((picture, nth) => (
            <li
              key={picture.id}
              className={clsx(
                "sm:last:odd:col-span-5",
                nth % 4 === 0 || nth % 4 === 3 ? "sm:col-span-3" : "sm:col-span-2",
              )}
            >
              <Image
                picture={picture}
                alt={`${title}, ${t("site:gallery.photo", { number: nth + 1 })}`}
                sizes="(min-width: 640px) 60vw, 92vw"
                className="w-full rounded-xl object-cover sm:h-72 lg:h-120"
              />
            </li>
          ))}
        </ul>
      )}

      {products.length > 0 && (
        <Section title={t("site:projects.used")}>
          <ProductGrid products={products} layout={products.length % 4 === 0 ? "four" : "three"} />
          <div className="mt-9 flex flex-wrap items-center justify-between gap-x-6 gap-y-4 rounded-xl bg-wash p-5 sm:p-8">
            <div className="min-w-0">
              <p className="heading text-2xl">{t("site:projects.similar")}</p>
              <p className="mt-1 text-muted">{t("site:projects.similarText")}</p>
            </div>
            <Button
              form={BASKET_FORM_ID}
              name="project"
              value={id}
              className="aria-busy:opacity-60 max-sm:grow"
            >
              <ClipboardList size={18} />
              {t("site:basket.addAll")}
            </Button>
          </div>
        </Section>
      )}
      <ProjectsSection title={t("site:projects.others")} projects={project.others} />
    </article>
  );
}
