import { clsx } from "clsx";
import { ArrowRight, Award, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import type { RenderedMarkdown } from "~/lib/markdown.server";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Image } from "~/ui/picture";
import { Prose } from "~/ui/prose";
import { Section } from "~/ui/section";
import type { AboutItem } from "./about";

interface ListProps {
  title: string;
  items: AboutItem[];
}

/** Three columns for five items or a multiple of three, otherwise four. */
function columnsFor(items: AboutItem[]): string {
  return items.length % 3 === 0 || items.length === 5 ? "md:grid-cols-3" : "sm:grid-cols-2 lg:grid-cols-4";
}

/** Like `Section`, but not hidden in print. */
function AboutSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-14 lg:mt-22">
      <h2 className="heading mb-5 text-[1.75rem] sm:text-4xl lg:mb-7">{own(title)}</h2>
      {children}
    </section>
  );
}

interface IntroProps {
  heading: string;
  intro: string;
  picture: Picture | null;
  alt: string;
}

export function Intro({ heading, intro, picture, alt }: IntroProps): ReactNode {
  return (
    <div
      className={
        picture
          ? "grid items-center gap-7 max-lg:pt-4 lg:grid-cols-2 lg:gap-16"
          : "rounded-xl bg-wash px-5 py-14 text-center lg:py-24"
      }
    >
      <div className={clsx("min-w-0", !picture && "mx-auto max-w-3xl")}>
        <p className="eyebrow mb-3 lg:mb-4">{t("site:nav.about")}</p>
        <h1 className="heading text-4xl sm:text-5xl xl:text-6xl">{own(heading)}</h1>
        {intro && (
          <p className="mt-4 text-base text-pretty whitespace-pre-line text-muted lg:mt-6 lg:text-lg">
            {own(intro)}
          </p>
        )}
      </div>
      {picture && (
        <Image
          picture={picture}
          alt={alt}
          sizes="(min-width: 1024px) 608px, 100vw"
          priority
          className="aspect-4/3 w-full rounded-xl bg-tile object-cover"
        />
      )}
    </div>
  );
}

export function Figures({ items }: Pick<ListProps, "items">): ReactNode {
  if (items.length === 0) return null;
  return (
    <dl className="mt-6 flex flex-wrap justify-center gap-y-8 rounded-xl bg-deep px-2 py-9 text-center text-on-deep [print-color-adjust:exact] lg:mt-14 lg:py-12">
      {items.map(({ id, title, description }) => (
        <div
          key={id}
          className="flex min-w-0 grow basis-1/2 flex-col-reverse justify-end gap-2 px-3 md:basis-1/4"
        >
          <dt className="text-sm text-on-deep/80 lg:text-body">{own(description)}</dt>
          <dd className="heading text-4xl lg:text-6xl">{own(title)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Story({ title, content }: { title: string; content: RenderedMarkdown }): ReactNode {
  return (
    <section className="mt-14 grid gap-5 lg:mt-22 lg:grid-cols-2 lg:gap-16">
      <h2 className="heading min-w-0 text-[1.75rem] sm:text-4xl lg:max-w-md lg:text-5xl">{own(title)}</h2>
      <Prose content={content} className="min-w-0" />
    </section>
  );
}

export function Values({ title, items }: ListProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <AboutSection title={title}>
      <ul className={clsx("grid gap-x-8 gap-y-7", columnsFor(items))}>
        {items.map((item, index) => (
          <li key={item.id} className="min-w-0 border-t border-field pt-4">
            <p aria-hidden className="eyebrow">
              {String(index + 1).padStart(2, "0")}
            </p>
            <h3 className="heading mt-2 text-2xl lg:mt-4">{own(item.title)}</h3>
            <Description item={item} />
          </li>
        ))}
      </ul>
    </AboutSection>
  );
}

export function Team({ title, items }: ListProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <AboutSection title={title}>
      <ul className={clsx("grid gap-3 sm:gap-6", columnsFor(items))}>
        {items.map((item) => (
          <li key={item.id} className="card flex min-w-0 gap-4 p-5 md:flex-col md:gap-5 lg:p-7">
            <div className="flex size-16 shrink-0 items-center justify-center overflow-hidden rounded-full bg-wash text-muted md:size-24">
              {item.picture ? (
                <Image picture={item.picture} alt="" sizes="160px" className="size-full object-cover" />
              ) : (
                <UserRound className="size-2/5 stroke-1!" />
              )}
            </div>
            <div className="min-w-0">
              <h3 className="heading text-xl lg:text-2xl">{own(item.title)}</h3>
              {item.role && <p className="mt-1 text-sm font-medium text-accent">{own(item.role)}</p>}
              <Description item={item} />
            </div>
          </li>
        ))}
      </ul>
    </AboutSection>
  );
}

export function Certificates({ title, items }: ListProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <AboutSection title={title}>
      <ul className={clsx("grid gap-x-8 gap-y-5", columnsFor(items))}>
        {items.map((item) => (
          <li key={item.id} className="flex min-w-0 items-center gap-4">
            {item.picture ? (
              <Image
                picture={item.picture}
                alt=""
                sizes="64px"
                className="size-16 shrink-0 rounded-lg border bg-white object-contain p-1.5"
              />
            ) : (
              <span className="flex size-16 shrink-0 items-center justify-center rounded-lg bg-accent/10 text-accent">
                <Award size={28} />
              </span>
            )}
            <div className="min-w-0">
              <h3 className="heading text-xl">{own(item.title)}</h3>
              {item.description && (
                <p className="mt-1 text-sm whitespace-pre-line text-muted">{own(item.description)}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </AboutSection>
  );
}

export function NextLinks({ title }: { title: string }): ReactNode {
  const { unused } = useSite();
  const links = [
    { page: "products", label: t("products") },
    { page: "faq", label: t("site:pages.faq.title") },
    { page: "contact", label: t("site:nav.contact") },
  ] as const;
  return (
    <Section title={title}>
      <ul className="grid gap-3 md:auto-cols-fr md:grid-flow-col md:gap-6">
        {links
          .filter(({ page }) => !unused.includes(page))
          .map(({ page, label }) => (
            <li key={page}>
              <Link
                to={href(`/${page}`)}
                className="card flex h-full items-center justify-between gap-3 p-5 transition-colors hover:border-field lg:p-7"
              >
                <span>
                  <span className="heading block text-xl lg:text-2xl">{label}</span>
                  <span className="mt-1 block text-sm text-muted">
                    {t(`site:pages.about.onward.${page}`)}
                  </span>
                </span>
                <ArrowRight size={20} className="text-accent" />
              </Link>
            </li>
          ))}
      </ul>
    </Section>
  );
}

function Description({ item: { description } }: { item: AboutItem }): ReactNode {
  return description && <p className="mt-2 whitespace-pre-line text-muted">{own(description)}</p>;
}
