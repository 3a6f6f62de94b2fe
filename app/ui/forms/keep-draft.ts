import { parse, type SubmissionResult } from "@conform-to/react";
import { data, isRouteErrorResponse, type ClientActionFunctionArgs } from "react-router";
import type { FormReply } from "~/lib/forms";
import { t } from "~/locales/translate";
import { uploadedPictures } from "./upload";

let interrupted: { path: string; reply: FormReply } | undefined;

/**
 * The `clientAction` of a form's route. When the server cannot be reached, or the user's role has been lowered, the form stays as it is, rather than
 * giving way to the error screen. When the session has ended, what was typed waits here through the sign-in.
 */
export async function keepDraft({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<FormReply | ReturnType<typeof data<FormReply>>> {
  const fields = await request.clone().formData();
  const replyWith = (message: string): FormReply => ({
    result: { status: "error", initialValue: valuesOf(fields), error: { "": [message] } },
    pictures: [...uploadedPictures],
  });
  try {
    return (await serverAction()) as FormReply;
  } catch (error) {
    if (error instanceof Response && error.headers.get("Location")?.startsWith("/admin/login")) {
      interrupted = { path: new URL(request.url).pathname, reply: replyWith(t("admin:form.afterSignIn")) };
    }
    if (isRouteErrorResponse(error) && error.status === 403)
      return data(replyWith(t("admin:form.roleChanged")), 403);
    if (error instanceof Response || (isRouteErrorResponse(error) && error.status < 500)) throw error;
    // The status keeps the router from reloading the page's data.
    return data(replyWith(t("admin:form.unreachable")), 503);
  }
}

export function interruptedDraft(path: string): FormReply | undefined {
  return interrupted?.path === path ? interrupted.reply : undefined;
}

export function forgetDraft(path: string): void {
  if (interrupted?.path === path) interrupted = undefined;
}

function valuesOf(fields: FormData): SubmissionResult["initialValue"] {
  return parse(fields, { resolve: () => ({}) }).reply().initialValue;
}
