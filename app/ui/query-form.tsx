import { clsx } from "clsx";
import { Search } from "lucide-react";
import { useEffect, useRef, type ComponentProps, type ReactNode, type SyntheticEvent } from "react";
import { useLocation, useNavigate, useNavigation } from "react-router";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";

const TYPING_PAUSE_MS = 250;

interface Props {
  /** The list's own path, which is not the page's while a dialog is open over it. */
  action: string;
  /** The list's state. Fields follow it when it changes by a link or the back button. */
  query: URLSearchParams;
  /** Rewrites the submitted query, for leaving out defaults. */
  tidy?: (submitted: URLSearchParams) => URLSearchParams;
  searchAsYouType?: boolean;
  className?: string;
  children: ReactNode;
}

/** A GET form over a list. With JavaScript every change applies at once; without, a button submits it. */
export function QueryForm({ action, query, tidy, searchAsYouType, className, children }: Props): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const typing = useRef<number>(undefined);
  // The router reports a navigation a moment late; an earlier one's end must not undo the choice that began it.
  const applying = useRef(0);
  const navigate = useNavigate();
  const navigation = useNavigation();
  const isIdle = navigation.state === "idle";
  const { key, pathname } = useLocation();
  const destination = navigation.location?.pathname ?? pathname;
  const queryText = query.toString();
  const syncedKey = useRef(key);

  useEffect(() => {
    if (!isIdle || !ref.current || syncedKey.current === key) return;
    syncedKey.current = key;
    if (applying.current === 0)
      showQuery(ref.current, new URLSearchParams(queryText), typing.current !== undefined);
  }, [key, isIdle, queryText]);
  // A search that is still waiting for a pause must not close a dialog that was opened meanwhile.
  useEffect(
    () => () => {
      clearTimeout(typing.current);
      typing.current = undefined;
    },
    [destination],
  );

  const apply = (form: HTMLFormElement, replace = false, submitter?: HTMLElement | null): void => {
    clearTimeout(typing.current);
    typing.current = undefined;
    const submitted = new URLSearchParams();
    for (const [name, value] of new FormData(form))
      if (typeof value === "string" && value !== "") submitted.append(name, value);
    if (submitter instanceof HTMLButtonElement && submitter.name)
      submitted.set(submitter.name, submitter.value);
    const search = (tidy?.(submitted) ?? submitted).toString();
    applying.current++;
    const arrival = navigate({ pathname: action, search }, { preventScrollReset: true, replace });
    void Promise.resolve(arrival).finally(() => applying.current--);
  };
  const onChange = ({ target, currentTarget: form }: SyntheticEvent<HTMLFormElement>): void => {
    // A number applies when it is submitted, not at each digit.
    if (target instanceof HTMLInputElement && target.inputMode === "decimal") return;
    if (!(target instanceof HTMLInputElement && target.type === "search")) return apply(form);
    if (!searchAsYouType) return;
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => apply(form, true), TYPING_PAUSE_MS);
  };
  const onSubmit = (event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void => {
    event.preventDefault();
    apply(event.currentTarget, false, event.nativeEvent.submitter);
  };

  return (
    <form
      ref={ref}
      method="get"
      action={action}
      className={className}
      onChange={onChange}
      onSubmit={onSubmit}
    >
      {children}
    </form>
  );
}

function showQuery(form: HTMLFormElement, query: URLSearchParams, isTyping: boolean): void {
  for (const field of form.elements) {
    if (field instanceof HTMLSelectElement) field.value = query.get(field.name) ?? "";
    if (!(field instanceof HTMLInputElement)) continue;
    if (field.type === "checkbox") field.checked = query.getAll(field.name).includes(field.value);
    const text = query.get(field.name) ?? "";
    if (field.inputMode === "decimal") field.value = text;
    if (field.type === "search" && !isTyping && field.value.trim() !== text.trim()) field.value = text;
  }
}

export function SearchInput({
  className,
  ...props
}: ComponentProps<"input"> & { placeholder: string }): ReactNode {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <input
        type="search"
        name="search"
        aria-label={props.placeholder.replace(/\.+$/, "")}
        maxLength={MAX_SEARCH_LENGTH}
        autoComplete="off"
        enterKeyHint="search"
        className="control pl-11"
        {...props}
      />
      <button
        aria-label={t("search")}
        className="absolute top-0 left-0 flex size-11 items-center justify-center rounded-lg text-muted hover:text-ink"
      >
        <Search size={18} />
      </button>
    </div>
  );
}
