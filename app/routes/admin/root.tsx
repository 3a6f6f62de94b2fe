import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { InstallTags } from "~/features/panel/install/install-tags";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { keepPrivate } from "~/platform/private-pages.server";
import "~/locales/admin-texts.client";
import { untilShown } from "~/platform/shown-site.server";
import type { Route } from "./+types/root";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate, answerOnceShown];

/** So that the site already shows whatever the panel says is saved. */
async function answerOnceShown({ context }: RouteArgs, next: () => Promise<Response>): Promise<Response> {
  const response = await next();
  await untilShown(context.get(appContext));
  return response;
}

export default function AdminRoot(): ReactNode {
  return (
    <>
      <InstallTags />
      <Outlet />
    </>
  );
}
