import type { ReactNode } from "react";
import { readGuide, type Guide } from "~/features/panel/guide/guide.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { Prose } from "~/ui/prose";
import type { Route } from "./+types/guide";

export function loader(args: Route.LoaderArgs): Guide {
  return readGuide(panel(args).session.user);
}

export default function GuideScreen({ loaderData: { intro, topics } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:guide.title")} text={t("admin:guide.text")} />
      <div className="max-w-3xl space-y-4">
        <Prose content={intro} />
        <nav aria-label={t("admin:guide.topics")} className="card p-4 sm:p-6">
          <ul className="grid gap-x-6 sm:grid-cols-2">
            {topics.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`} className="link flex min-h-11 items-center text-sm font-medium">
                  {title}
                </a>
              </li>
            ))}
          </ul>
        </nav>
        {topics.map(({ id, content }) => (
          <section key={id} id={id} className="card p-4 sm:p-6">
            <Prose content={content} />
          </section>
        ))}
      </div>
    </>
  );
}
