import { FormProvider, getFormProps, parse, useForm } from "@conform-to/react";
import { CircleAlert } from "lucide-react";
import { createContext, use, useEffect, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { Form, useLocation, useNavigation } from "react-router";
import type { Baseline, FormReply, FormValues } from "~/lib/forms";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import { forgetDraft, interruptedDraft } from "./keep-draft";

export interface FormSource {
  /** What a new record starts with. */
  defaults?: FormValues;
  /** The record that is being edited. */
  stored?: { baseline: Baseline; pictures: Picture[] };
  /** The action's answer, when it did not save. */
  reply?: FormReply;
}

interface FormState {
  pictures: Picture[];
  errors: string[] | undefined;
  isUploading: boolean;
  setUploading: (isUploading: boolean) => void;
  markEdited: () => void;
}

const FormStateContext = createContext<FormState | null>(null);

export function useFormState(): FormState {
  const state = use(FormStateContext);
  if (!state) throw new Error("This field must be inside an ActionForm");
  return state;
}

interface Props extends FormSource {
  hasFiles?: boolean;
  /**
   * The screen holds what is typed. Conform then only gives the fields their first values and errors, and is kept from
   * finding the form, which it would read whole at every keystroke.
   */
  ownsValues?: boolean;
  /** What Enter presses, where that is not to save. */
  defaultButton?: ReactNode;
  /** Saving leads to another screen, which opens at its top. */
  leavesScreen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Posts to its route's action, which alone validates. Fields find their values and errors by name. */
export function ActionForm(props: Props): ReactNode {
  const { pathname } = useLocation();
  const [draft] = useState(() => interruptedDraft(pathname));
  useEffect(() => forgetDraft(pathname), [pathname]);
  const reply = props.reply ?? draft;

  // A conflict comes back with merged values and a newer baseline, so the fields start again from those.
  const replied = reply?.result.initialValue?.baseline;
  const baseline =
    typeof replied === "string" ? replied : props.stored && JSON.stringify(props.stored.baseline);
  const [current, setCurrent] = useState(baseline);
  if (props.reply && baseline !== current) setCurrent(baseline);
  return <FormWithBaseline key={current} {...props} reply={reply} baseline={current} />;
}

function FormWithBaseline({
  defaults,
  stored,
  reply,
  baseline,
  hasFiles,
  ownsValues,
  defaultButton,
  leavesScreen,
  className,
  children,
}: Props & { baseline?: string }): ReactNode {
  const [isUploading, setUploading] = useState(false);
  const [edited, setEdited] = useState(reply !== undefined);
  const [form] = useForm({
    lastResult: reply?.result,
    // Conform makes the keys of rows from this value.
    defaultValue: reply?.result.initialValue ?? stored?.baseline.values ?? defaults,
    // Validates nothing: conform needs it to change rows in place. A null error leaves the matter to the server.
    onValidate: ({ formData }) =>
      parse(formData, {
        resolve(_, intent) {
          if (!intent) return { error: null };
          const changed = intent.type === "validate" ? undefined : intent.payload.name;
          if (changed) setEdited(true);
          // Errors name rows by position, so those of a changed list go.
          const kept = Object.keys(reply?.result.error ?? {}).filter(
            (name) => name.split("[")[0] !== changed,
          );
          return { error: Object.fromEntries(kept.map((name) => [name, null])) };
        },
      }),
  });
  const state = {
    pictures: [...(stored?.pictures ?? []), ...(reply?.pictures ?? [])],
    errors: form.errors ?? undefined,
    isUploading,
    setUploading,
    markEdited: () => setEdited(true),
  };
  return (
    <FormProvider context={form.context}>
      <Form
        method="post"
        encType={hasFiles ? "multipart/form-data" : undefined}
        preventScrollReset={!leavesScreen}
        {...(ownsValues ? { noValidate: form.noValidate } : getFormProps(form, { ariaAttributes: false }))}
        data-edited={edited || undefined}
        onInput={state.markEdited}
        className={className}
      >
        {/* Enter presses a form's first button, which would otherwise be one that moves a photo. */}
        {defaultButton ??
          (hasFiles && (
            <input type="submit" disabled={isUploading} tabIndex={-1} aria-hidden className="sr-only" />
          ))}
        {baseline && <input type="hidden" name="baseline" value={baseline} />}
        <FormStateContext value={state}>{children}</FormStateContext>
      </Form>
    </FormProvider>
  );
}

export function FormAlert({ title = t("error") }: { title?: string }): ReactNode {
  const { errors } = useFormState();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Conform would focus a nameless input, such as a picker's search, because the form's own error has no name.
    const invalid = ref.current?.closest("form")?.querySelector<HTMLElement>("[aria-invalid=true]");
    (invalid ?? ref.current)?.focus();
  }, [errors]);

  if (!errors) return null;
  return (
    <div
      ref={ref}
      role="alert"
      tabIndex={-1}
      className="flex gap-3 rounded-lg border border-danger/50 bg-danger/5 p-4 text-sm"
    >
      <CircleAlert size={20} className="text-danger" />
      <div className="min-w-0 space-y-1">
        <p className="font-semibold text-danger">{title}</p>
        {errors.map((error) => (
          <p key={error}>{error}</p>
        ))}
      </div>
    </div>
  );
}

interface SubmitProps {
  label?: string;
  pendingLabel?: string;
  variant?: "primary" | "secondary" | "danger";
  name?: string;
  value?: string;
  className?: string;
}

export function SubmitButton({
  label = t("save"),
  pendingLabel = t("saving"),
  ...props
}: SubmitProps): ReactNode {
  const isPending = useNavigation().formMethod === "POST";
  const { isUploading } = useFormState();
  return (
    <Button disabled={isPending || isUploading} {...props}>
      {isPending ? pendingLabel : label}
    </Button>
  );
}

/** Tells a repeated submit from a new one. The server's and the browser's value serve equally well. */
export function FormKey(): ReactNode {
  const [formKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return <input type="hidden" name="form_key" value={formKey} suppressHydrationWarning />;
}

/** A form that fills a dialog: its fields scroll, and its buttons stay within reach. */
export function DialogForm({
  submit,
  isTextOnly,
  closeLabel,
  children,
  ...form
}: Omit<Props, "className"> & {
  submit?: SubmitProps;
  isTextOnly?: boolean;
  closeLabel?: string;
}): ReactNode {
  return (
    <ActionForm {...form} className="flex min-h-0 flex-1 flex-col">
      <FormKey />
      <DialogBody className="space-y-6" tabIndex={isTextOnly ? 0 : undefined}>
        <FormAlert />
        {children}
      </DialogBody>
      <DialogFooter closeLabel={closeLabel}>
        <SubmitButton {...submit} />
      </DialogFooter>
    </ActionForm>
  );
}

type FormDialogProps = ComponentProps<typeof DialogForm> &
  Pick<ComponentProps<typeof RouteDialog>, "title" | "size">;

/** A dialog that holds nothing but a form. */
export function FormDialog({ title, size, ...form }: FormDialogProps): ReactNode {
  return (
    <RouteDialog title={title} size={size}>
      <DialogForm {...form} />
    </RouteDialog>
  );
}
