import { CircleAlert } from "lucide-react";
import { createContext, use, useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { useActionData, useFetcher } from "react-router";
import { HONEYPOT_FIELD, type VisitorReply } from "~/lib/forms";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { useRememberedText } from "./use-remembered-text";

interface FormState extends VisitorReply {
  isSending: boolean;
}

const FormContext = createContext<FormState>({ form: "", values: {}, errors: {}, isSending: false });

export function useVisitorForm(): FormState {
  return use(FormContext);
}

/**
 * A form on a public page. It carries no token, since the page may be cached and shared, and leaves conform and zod
 * out of visitors' bundles. Its action answers with `submitVisitorForm` and `redirectBack`.
 */
export function VisitorForm({
  name,
  action,
  sealedWording,
  draft = {},
  hasFiles,
  className,
  children,
}: {
  name: string;
  action: string;
  /** The consent or notice that the form shows, from `sealWording`. */
  sealedWording?: string;
  /** What the fields start with. */
  draft?: VisitorReply["values"];
  hasFiles?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const fetcher = useFetcher<VisitorReply | null>();
  const withoutScript = useActionData<VisitorReply | null>();
  const answer = fetcher.data === undefined ? withoutScript : fetcher.data;
  const reply = answer?.form === name ? answer : null;
  const isSending = fetcher.state !== "idle";
  const ref = useRef<HTMLFormElement>(null);
  useRememberedText(ref, `${action}#${name}`, isSending);

  useEffect(() => {
    const form = ref.current;
    if (!form || isSending || fetcher.data === undefined) return;
    if (fetcher.data === null) form.reset();
    else
      (
        form.querySelector<HTMLElement>("[aria-invalid]") ?? form.querySelector<HTMLElement>("[role=alert]")
      )?.focus();
  }, [fetcher.data, isSending]);

  return (
    <fetcher.Form
      ref={ref}
      id={name}
      method="post"
      encType={hasFiles ? "multipart/form-data" : undefined}
      // Without JavaScript the answer is a whole page, which then opens at this form.
      action={`${action}#${name}`}
      // The server's messages are Turkish and stay in view; a browser's are neither.
      noValidate
      className={className}
      // Ignored rather than disabled, which would take the focus away.
      onSubmit={(event) => isSending && event.preventDefault()}
    >
      <input type="hidden" name="form" value={name} />
      {sealedWording && <input type="hidden" name="wording" value={sealedWording} />}
      <label className="hidden">
        {t("site:form.leaveBlank")}
        <input name={HONEYPOT_FIELD} autoComplete="off" />
      </label>
      {reply && (
        <p
          role="alert"
          tabIndex={-1}
          className="col-span-full flex gap-3 rounded-lg border border-danger/50 bg-danger/5 p-4 text-sm"
        >
          <CircleAlert size={20} className="text-danger" />
          <span className="min-w-0">
            <strong className="block font-semibold text-danger">{t("error")}</strong>
            {reply.errors[""]}
          </span>
        </p>
      )}
      <FormContext
        value={{ form: name, values: reply?.values ?? draft, errors: reply?.errors ?? {}, isSending }}
      >
        {children}
      </FormContext>
    </fetcher.Form>
  );
}

export function SendButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  const { isSending } = useVisitorForm();
  return (
    <Button aria-busy={isSending} {...button}>
      {isSending ? t("site:form.sending") : children}
    </Button>
  );
}
