import type { ReactNode } from "react";
import { PageMeta, useBrandName } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";

export function AuthCard({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center px-4 py-10">
      <PageMeta title={title} noindex />
      <p className="heading mb-6 text-center text-[1.75rem]">{useBrandName()}</p>
      <div className="card p-6 sm:p-8">
        <h1 className="heading text-3xl">{title}</h1>
        <p className="mt-2 mb-6 text-sm text-muted">{text}</p>
        {children}
      </div>
      <a href={href("/")} className="link mx-auto mt-4 py-3 text-sm text-muted">
        {t("admin:backToSite")}
      </a>
    </main>
  );
}
