import { useId, type ComponentProps, type ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { MAX_LIST_NAME, type ListReply } from "./list";

/** Posts one step about one list. A second press while it is on its way is ignored. */
export function StepForm({
  listId,
  children,
  ...form
}: { listId: number | null } & ComponentProps<typeof Form>): ReactNode {
  const isBusy = useNavigation().formMethod === "POST";
  return (
    <Form
      method="post"
      noValidate
      aria-busy={isBusy}
      onSubmit={(event) => isBusy && event.preventDefault()}
      {...form}
    >
      {listId !== null && <input type="hidden" name="list" value={listId} />}
      {children}
    </Form>
  );
}

interface Props {
  /** Null starts a new list. */
  listId: number | null;
  name?: string;
  label: string;
  button: string;
  reply: ListReply | null | undefined;
}

export function NameForm({ listId, name, label, button, reply }: Props): ReactNode {
  const id = useId();
  // Without JavaScript a refusal is a whole page, which then opens at this form.
  const anchor = `name-${listId ?? "new"}`;
  const refused = reply?.id === listId ? reply : null;
  return (
    <StepForm
      id={anchor}
      action={`${href("/quote/lists")}#${anchor}`}
      listId={listId}
      preventScrollReset={listId !== null}
    >
      <input type="hidden" name="intent" value={listId === null ? "create" : "name"} />
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <div className="flex flex-wrap gap-2">
        <input
          id={id}
          name="name"
          required
          maxLength={MAX_LIST_NAME}
          autoComplete="off"
          defaultValue={refused?.name ?? name}
          placeholder={t("lists:placeholder")}
          aria-invalid={refused ? true : undefined}
          aria-describedby={refused ? `${id}-error` : undefined}
          className="control w-auto min-w-0 grow-100 basis-56"
        />
        <Button variant={name ? "secondary" : "primary"} className="grow">
          {button}
        </Button>
      </div>
      {refused && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-caption font-medium text-danger">
          {refused.error}
        </p>
      )}
    </StepForm>
  );
}
