import { useField } from "@conform-to/react";
import { clsx } from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { valueList } from "~/lib/forms";
import { href } from "~/lib/href";
import type { RenderedMarkdown } from "~/lib/markdown.server";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { TextAreaField } from "~/ui/forms/fields";
import { Prose } from "~/ui/prose";
import { useHydrated } from "~/ui/use-hydrated";

const TYPING_PAUSE_MS = 300;

interface Props {
  name: string;
  label: string;
  hint: string;
  required?: boolean;
  /** The route that renders the preview without JavaScript. */
  previewPath: string;
}

/** With JavaScript a live preview opens beside the text. Without it, the form posts the text to a new tab. */
export function MarkdownField({ previewPath, ...input }: Props): ReactNode {
  const [field] = useField(input.name);
  const hydrated = useHydrated();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="space-y-3">
      <div className={clsx("grid grid-cols-1 gap-4", isOpen && "md:grid-cols-2")}>
        <TextAreaField {...input} rows={14} />
        {isOpen && <LivePreview text={valueList(field.value)[0] ?? ""} />}
      </div>
      {hydrated ? (
        <Button type="button" variant="secondary" onClick={() => setOpen(!isOpen)}>
          {isOpen ? <EyeOff size={18} /> : <Eye size={18} />}
          {t(isOpen ? "admin:blog.preview.close" : "admin:preview")}
        </Button>
      ) : (
        <>
          {/* Enter clicks a form's first submit button, which must be one that saves. */}
          <input type="submit" tabIndex={-1} aria-hidden className="sr-only" />
          {/* This encoding keeps a chosen file from being uploaded. */}
          <Button
            name="previewed"
            value={input.name}
            variant="secondary"
            formAction={previewPath}
            formTarget="_blank"
            formEncType="application/x-www-form-urlencoded"
          >
            <Eye size={18} />
            {t("admin:blog.preview.inNewTab")}
          </Button>
        </>
      )}
    </div>
  );
}

function LivePreview({ text }: { text: string }): ReactNode {
  const [preview, setPreview] = useState<RenderedMarkdown | "loading" | "failed">("loading");
  useEffect(() => {
    let isCurrent = true;
    const show = (next: typeof preview): void => {
      if (isCurrent) setPreview(next);
    };
    const timer = setTimeout(() => void fetchPreview(text).then(show, () => show("failed")), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text]);

  const title = t("admin:blog.preview.title");
  return (
    <div>
      <p className="mb-1.5 text-sm font-medium">{title}</p>
      <section
        aria-label={title}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        className="h-89.5 overflow-y-auto rounded-lg border bg-page p-4"
      >
        {preview === "failed" ? (
          <p role="alert" className="text-sm text-danger">
            {t("admin:blog.preview.failed")}
          </p>
        ) : preview === "loading" || preview.html === "" ? (
          <p className="text-sm text-muted">
            {t(preview === "loading" ? "loading" : "admin:blog.preview.blank")}
          </p>
        ) : (
          <Prose content={preview} />
        )}
      </section>
    </div>
  );
}

/** Uses fetch, because a fetcher's error or redirect to the sign-in page would unmount the form. */
async function fetchPreview(content: string): Promise<RenderedMarkdown> {
  const response = await fetch(href("/admin/blog/markdown"), {
    method: "POST",
    body: new URLSearchParams({ content }),
    redirect: "error",
  });
  if (!response.ok) throw new Error(`The preview answered ${response.status}`);
  return (await response.json()) as RenderedMarkdown;
}
