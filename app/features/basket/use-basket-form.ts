import {
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
} from "react";
import { useActionData, useFetcher } from "react-router";
import { postQuietly } from "~/ui/live/post-quietly";
import { BASKET_PATH } from "./basket";
import { editsIn, type BasketReply, type Edits, type Typed } from "./edits";

const TYPING_PAUSE_MS = 600;

interface BasketForm {
  form: ComponentProps<"form">;
  edits: Edits;
  removed: number[];
  reply: BasketReply | null | undefined;
  /** Everything on the screen is what the server holds. */
  isSaved: boolean;
  onEdit: (lineId: number, edit: Partial<Typed>, isTyping?: boolean) => void;
}

/**
 * Saves the basket's form as it changes. A new request cancels the one before it, so each carries every edit and
 * removal so far.
 */
export function useBasketForm(): BasketForm {
  const { submit, state, data, formData } = useFetcher<BasketReply | null>();
  const withoutScript = useActionData<BasketReply | null>();
  const reply = data === undefined ? withoutScript : data;
  const ref = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState(withoutScript?.edits ?? {});
  const [removed, setRemoved] = useState<number[]>([]);
  const [due, setDue] = useState<{ afterMs: number } | null>(null);
  const wantsToLeave = useRef(false);

  const onEdit = useCallback<BasketForm["onEdit"]>((lineId, edit, isTyping) => {
    setEdits((earlier) => ({ ...earlier, [lineId]: { ...earlier[lineId], ...edit } }));
    setDue({ afterMs: isTyping ? TYPING_PAUSE_MS : 0 });
  }, []);

  // What was typed before the script arrived.
  useLayoutEffect(() => {
    if (!ref.current) return;
    for (const [id, edit] of Object.entries(editsIn(new FormData(ref.current)))) onEdit(Number(id), edit);
  }, [onEdit]);

  useEffect(() => {
    if (!due) return undefined;
    const save = (): void => {
      setDue(null);
      void submit(ref.current, { method: "post" });
    };
    if (due.afterMs === 0) return save();
    const timer = setTimeout(save, due.afterMs);
    return () => clearTimeout(timer);
  }, [due, submit]);

  const hasFailed = Boolean(reply?.errors[""]);
  useEffect(() => {
    if (!hasFailed) return undefined;
    const retry = (): void => setDue({ afterMs: 0 });
    window.addEventListener("online", retry);
    return () => window.removeEventListener("online", retry);
  }, [hasFailed]);

  // The Back button leaves without a blur, and so may come before the pause in typing is over.
  const saveOnLeaving = useEffectEvent((form: HTMLFormElement | null): void => {
    if (form && (due || hasFailed)) void postQuietly(BASKET_PATH, [...new FormData(form)] as string[][]);
  });
  useLayoutEffect(() => {
    const form = ref.current;
    const leave = (): void => saveOnLeaving(form);
    window.addEventListener("pagehide", leave);
    return () => {
      window.removeEventListener("pagehide", leave);
      leave();
    };
  }, []);

  useEffect(() => {
    if (state !== "idle" || !wantsToLeave.current) return;
    wantsToLeave.current = false;
    const form = ref.current;
    (
      form?.querySelector<HTMLElement>("[aria-invalid]") ?? form?.querySelector<HTMLElement>("[role=alert]")
    )?.focus();
  }, [state]);

  const form: BasketForm["form"] = {
    ref,
    "aria-busy": formData?.has("intent"),
    // Leaving a field may be the start of leaving the page.
    onBlur: () => due && setDue({ afterMs: 0 }),
    onSubmit(event) {
      event.preventDefault();
      const button = event.nativeEvent.submitter;
      const pressed = button instanceof HTMLButtonElement ? button : null;
      if (pressed?.name === "remove") {
        setRemoved((earlier) => [...earlier, Number(pressed.value)]);
        event.currentTarget.focus({ preventScroll: true });
      }
      wantsToLeave.current = pressed?.name === "intent";
      setDue(null);
      void submit(pressed ?? event.currentTarget, { method: "post" });
    },
  };
  return { form, edits, removed, reply, onEdit, isSaved: !due && state === "idle" && !reply };
}
