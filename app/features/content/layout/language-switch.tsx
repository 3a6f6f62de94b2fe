import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useOtherLanguage } from "~/features/content/seo/other-language";
import { t } from "~/locales/translate";

/** A full page load, because a page holds only its own language's texts. */
export function LanguageSwitch({ className, isShort }: { className: string; isShort?: boolean }): ReactNode {
  const other = useOtherLanguage();
  const { search } = useLocation();
  if (!other) return null;
  const { language, path } = other;
  const name = t("site:otherLanguage");
  return (
    <a
      href={path + search}
      hrefLang={language}
      rel={search ? "nofollow" : undefined}
      lang={language}
      title={isShort ? name : undefined}
      className={className}
    >
      {isShort ? language.toUpperCase() : name}
    </a>
  );
}
