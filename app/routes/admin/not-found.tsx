import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { data } from "react-router";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";

export function loader(): Reply<null> {
  return data(null, 404);
}

export default function PanelNotFound(): ReactNode {
  return (
    <EmptyState as="h1" icon={Compass} title={t("notFound.title")}>
      <PageMeta title={t("notFound.title")} noindex />
      <ButtonLink to={href("/admin")}>{t("backToPanel")}</ButtonLink>
    </EmptyState>
  );
}
