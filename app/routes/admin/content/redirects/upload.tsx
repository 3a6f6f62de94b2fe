import { readFile } from "node:fs/promises";
import type { ReactNode } from "react";
import { z } from "zod";
import { takeAddresses } from "~/features/content/redirects/commands.server";
import { MAX_FILE_BYTES, readAddressFile, readPasted } from "~/features/content/redirects/read.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { withUploads } from "~/platform/forms/body.server";
import { paragraphs } from "~/platform/forms/fields.server";
import { submitFields, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/upload";

const LIMITS = { maxFiles: 1, maxBytes: MAX_FILE_BYTES };

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return withUploads(app, args.request, LIMITS, ({ fields, files: [file], writeError }) =>
    submitFields(
      fields,
      { schema: z.object({ addresses: paragraphs() }) },
      {
        failure: t("admin:failed"),
        async save({ addresses }) {
          if (writeError) throw writeError;
          const pasted = addresses || !file ? readPasted(addresses) : [];
          const rows = file ? await readAddressFile(await readFile(file.path)) : [];
          const intake = await takeAddresses(app, actor, [...rows, ...pasted]);
          return redirectToUnfilteredList(
            args,
            "/admin/redirects",
            success(t("admin:redirects.takenIn", { ...intake })),
          );
        },
      },
    ),
  );
}

export const clientAction = keepDraft;

export default function UploadAddresses({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:redirects.upload")}
      reply={actionData}
      submit={{ label: t("admin:redirects.read") }}
      hasFiles
    >
      <div>
        <label htmlFor="address-file" className="field-label">
          {t("admin:redirects.file")}
        </label>
        <input
          id="address-file"
          type="file"
          name="file"
          aria-describedby="address-file-hint"
          className="file-input w-full rounded-lg border border-dashed border-field p-4"
        />
        <p id="address-file-hint" className="mt-1.5 text-caption text-muted">
          {t("admin:redirects.fileHint")}
        </p>
      </div>
      <TextAreaField
        name="addresses"
        label={t("admin:redirects.pasted")}
        hint={t("admin:redirects.pastedHint")}
        rows={7}
        autoCapitalize="none"
        spellCheck={false}
      />
    </FormDialog>
  );
}
