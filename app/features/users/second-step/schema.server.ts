import { z } from "zod";
import { MAX_PASSWORD_LENGTH } from "~/features/users/user";
import { line, requiredTextRule, verbatim } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";

function code(): z.ZodType<string> {
  return line().pipe(requiredTextRule(40));
}

function password(): z.ZodType<string> {
  return verbatim().pipe(requiredTextRule(MAX_PASSWORD_LENGTH));
}

export function codeForm(): FormDefinition<{ code: string }> {
  return { schema: z.object({ code: code() }), secretFields: ["code"] };
}

export function turnOnForm(): FormDefinition<{ code: string; current_password: string }> {
  return {
    schema: z.object({ code: code(), current_password: password() }),
    secretFields: ["code", "current_password"],
  };
}

export function turnOffForm(): FormDefinition<{ current_password: string }> {
  return { schema: z.object({ current_password: password() }), secretFields: ["current_password"] };
}
