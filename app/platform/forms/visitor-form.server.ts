import { data, type HeadersArgs } from "react-router";
import type { z } from "zod";
import { MINUTE } from "~/lib/dates";
import { HONEYPOT_FIELD, typedValues, type VisitorReply } from "~/lib/forms";
import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext, type RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import type { Reply } from "~/platform/replies.server";
import { textField } from "./body.server";

export interface Sender {
  ipAddress: string | null;
  userAgent: string | null;
  /** Filled in the field that people do not see. */
  isSuspect: boolean;
}

export interface VisitorFormDefinition<Value> {
  /** Tells a page's forms apart. */
  name: string;
  schema: z.ZodType<Value>;
  /** Shown when saving fails for a reason that is not the visitor's. */
  failure: string;
}

export type VisitorOutcome = Response | Reply<VisitorReply>;

// Shared by all the forms. Only valid submissions count, and an office behind one address stays well under it.
const submissions = defineRateLimit(30, 10 * MINUTE);

/** A public form's action: parse, limit, save, and on any trouble give back everything that was typed. */
export async function submitVisitorForm<Value>(
  args: RouteArgs,
  fields: FormData,
  form: VisitorFormDefinition<Value>,
  save: (value: Value, sender: Sender) => Promise<Response>,
): Promise<VisitorOutcome> {
  const values = typedValues(fields);
  const reply = (errors: VisitorReply["errors"], init: ResponseInit): Reply<VisitorReply> =>
    data({ form: form.name, values, errors: { "": t("site:form.invalid"), ...errors } }, init);

  const parsed = form.schema.safeParse(values);
  if (!parsed.success) {
    const firstLast = parsed.error.issues.toReversed();
    return reply(Object.fromEntries(firstLast.map(({ path, message }) => [path.join(), message])), {
      status: 400,
    });
  }

  const sender = senderOf(args, fields);
  const waitMs = await submissions(args.context.get(appContext), networkOf(sender.ipAddress ?? ""));
  if (waitMs > 0) {
    const message = t("site:form.tooMany", { minutes: Math.ceil(waitMs / MINUTE) });
    return reply(
      { "": message },
      { status: 429, headers: { "Retry-After": String(Math.ceil(waitMs / 1000)) } },
    );
  }

  try {
    return await save(parsed.data, sender);
  } catch (error) {
    const { status, field = "", message } = explainFailure(error, form.failure, "site");
    return reply({ [field]: message }, { status });
  }
}

/** The `headers` of a public form's route, without which the router drops `Retry-After`. */
export function replyHeaders({ actionHeaders }: HeadersArgs): Headers {
  return actionHeaders;
}

export function senderOf({ request, context }: RouteArgs, fields: FormData): Sender {
  return {
    ipAddress: context.get(addressContext) || null,
    userAgent: request.headers.get("User-Agent")?.slice(0, 300) ?? null,
    isSuspect: textField(fields, HONEYPOT_FIELD) !== "",
  };
}
