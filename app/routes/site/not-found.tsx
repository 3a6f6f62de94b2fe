import type { ReactNode } from "react";
import { data, redirectDocument } from "react-router";
import { NotFoundPage } from "~/features/content/layout/not-found-page";
import { currentLanguage, languageOfPath } from "~/lib/language";
import { isPanelPath } from "~/lib/panel-path";
import type { Reply } from "~/platform/replies.server";
import type { Route } from "./+types/not-found";

export function loader(): Reply<null> {
  return data(null, 404);
}

export const action = loader;

/** A visitor's router does not know the panel's routes or the other language's, so a link to one loads a whole page. */
export function clientLoader({ request }: Route.ClientLoaderArgs): null {
  const { pathname, search } = new URL(request.url);
  if (isPanelPath(pathname) || languageOfPath(pathname) !== currentLanguage())
    throw redirectDocument(pathname + search);
  return null;
}

export default function NotFound(): ReactNode {
  return <NotFoundPage />;
}
