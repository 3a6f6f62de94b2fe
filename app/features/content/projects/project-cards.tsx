import { clsx } from "clsx";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { PhotoTile } from "~/ui/picture";
import { Section } from "~/ui/section";
import type { ProjectCardData } from "./project";

interface Props {
  projects: ProjectCardData[];
  heading: "h2" | "h3";
  /** The first spans the page, and the rest stand in twos. */
  isLarge?: boolean;
}

export function ProjectCards({ projects, heading: Heading, isLarge }: Props): ReactNode {
  const isPairs = isLarge || projects.length < 3;
  return (
    <ul className={clsx("grid gap-x-6 gap-y-9", isPairs ? "sm:grid-cols-2" : "md:grid-cols-3")}>
      {projects.map(({ title, slug, kind, city, cover }, nth) => {
        const isWide = isLarge && nth === 0;
        return (
          <li key={slug} className={clsx("group relative min-w-0", isWide && "sm:col-span-2")}>
            <PhotoTile
              picture={cover}
              alt=""
              priority={isWide}
              sizes={isWide ? "96vw" : "(min-width: 640px) 46vw, 92vw"}
              className={clsx("card-photo aspect-3/2 *:object-cover!", isWide && "lg:aspect-5/2")}
            />
            <p className="eyebrow mt-4">{own([kind, city].filter(Boolean).join(" · "))}</p>
            <Heading className={clsx("heading mt-1.5 text-2xl", isLarge && "lg:text-4xl")}>
              <Link to={href("/projects/:slug", { slug })} className="card-link">
                {own(title)}
              </Link>
            </Heading>
          </li>
        );
      })}
    </ul>
  );
}

export function ProjectsSection({
  title,
  projects,
}: {
  title: string;
  projects: ProjectCardData[];
}): ReactNode {
  if (projects.length === 0) return null;
  return (
    <Section title={title} more={{ label: t("site:projects.all"), to: href("/projects") }}>
      <ProjectCards projects={projects} heading="h3" />
    </Section>
  );
}
