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
import { href } from "~/lib/href";
import { postQuietly } from "~/ui/live/post-quietly";
import { AUTOSAVE } from "./area-edits";
import { type BasketLine } from "./basket";
import {
  editsIn,
  movesIn,
  unsavedEdits,
  withoutUnchanged,
  type BasketReply,
  type Edits,
  type Moves,
  type Typed,
} from "./edits";

const TYPING_PAUSE_MS = 600;

interface BasketForm {
  form: ComponentProps<"form">;
  edits: Edits;
  moves: Moves;
  reply: BasketReply | null | undefined;
  /** Everything on the screen is what the server holds. */
  isSaved: boolean;
  onEdit: (lineId: number, edit: Partial<Typed>, isTyping?: boolean) => void;
}

/**
 * Saves the basket's form as it changes. A new request cancels the one before it, so each carries every edit and
 * move that the server has not confirmed yet.
 */
export function useBasketForm(saved: BasketLine[]): BasketForm {
  const { submit, state, data, formData } = useFetcher<BasketReply | null>();
  const withoutScript = useActionData<BasketReply | null>();
  const reply = data === undefined ? withoutScript : data;
  const ref = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState(withoutScript?.edits ?? {});
  const [moves, setMoves] = useState<Moves>({});
  const [due, setDue] = useState<{ afterMs: number } | null>(null);
  const wantsToLeave = useRef(false);
  const isTransferring = useRef(false);

  const onEdit = useCallback<BasketForm["onEdit"]>((lineId, edit, isTyping) => {
    setEdits((earlier) => ({ ...earlier, [lineId]: { ...earlier[lineId], ...edit } }));
    setDue({ afterMs: isTyping ? TYPING_PAUSE_MS : 0 });
  }, []);

  const send = useCallback(
    (fields: FormData) =>
      void submit(fields, { method: "post", action: ref.current?.getAttribute("action") ?? "" }),
    [submit],
  );

  // What was typed before the script arrived.
  useLayoutEffect(() => {
    if (!ref.current) return;
    for (const [id, edit] of Object.entries(editsIn(new FormData(ref.current)))) onEdit(Number(id), edit);
  }, [onEdit]);

  useEffect(() => {
    if (!due) return undefined;
    const save = (): void => {
      setDue(null);
      // The timer can outlive the form by a moment, and leaving has saved it by then.
      if (ref.current) send(autosaveOf(ref.current));
    };
    if (due.afterMs === 0) return save();
    const timer = setTimeout(save, due.afterMs);
    return () => clearTimeout(timer);
  }, [due, send]);

  const hasFailed = Boolean(reply?.errors[""]);
  const [sent, setSent] = useState<{ fields: FormData; over: BasketLine[] }>();
  if (formData && formData !== sent?.fields) setSent({ fields: formData, over: saved });
  else if (sent && state === "idle") {
    setSent(undefined);
    // If the reload after the save was lost, the edits are all that shows the new values.
    if (!hasFailed && saved !== sent.over) {
      const made = movesIn(sent.fields);
      setEdits(unsavedEdits(edits, editsIn(sent.fields), reply?.lineErrors));
      setMoves(Object.fromEntries(Object.entries(moves).filter(([id, move]) => made[Number(id)] !== move)));
    }
  }

  useEffect(() => {
    if (!hasFailed) return undefined;
    const retry = (): void => setDue({ afterMs: 0 });
    window.addEventListener("online", retry);
    return () => window.removeEventListener("online", retry);
  }, [hasFailed]);

  // The Back button leaves without a blur, and so may come before the pause in typing is over.
  const saveOnLeaving = useEffectEvent((form: HTMLFormElement | null): void => {
    if (form && (due || hasFailed)) void postQuietly(href("/quote"), [...autosaveOf(form)] as string[][]);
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
      form?.querySelector<HTMLElement>("[aria-invalid], [data-invalid]") ??
      form?.querySelector<HTMLElement>("[role=alert]")
    )?.focus();
  }, [state]);

  useEffect(() => {
    if (state !== "idle" || hasFailed || !isTransferring.current) return;
    isTransferring.current = false;
    for (const box of ref.current?.querySelectorAll<HTMLInputElement>("[name=pick]") ?? [])
      box.checked = false;
    ref.current?.focus({ preventScroll: true });
  }, [state, hasFailed]);

  const form: BasketForm["form"] = {
    ref,
    "aria-busy": formData?.has("intent"),
    // Leaving a field may be the start of leaving the page.
    onBlur: () => due && setDue({ afterMs: 0 }),
    // The second tap of a double tap would land on the button that undoes the first.
    onClick: (event) =>
      event.detail > 1 && (event.target as Element).closest("[name=restore]") && event.preventDefault(),
    onSubmit(event) {
      const button = event.nativeEvent.submitter;
      // Only the browser's own post can end in a file.
      if (button?.dataset.download) return;
      event.preventDefault();
      const pressed = button instanceof HTMLButtonElement ? button : null;
      if (pressed?.name === "remove" || pressed?.name === "restore") {
        setMoves({ ...moves, [pressed.value]: pressed.name });
        event.currentTarget.focus({ preventScroll: true });
      }
      wantsToLeave.current = pressed?.name === "intent";
      setDue(null);
      const fields = withoutUnchanged(new FormData(event.currentTarget));
      if (pressed?.name) fields.append(pressed.name, pressed.value);
      isTransferring.current = pressed?.name === "transfer";
      send(fields);
    },
  };
  return { form, edits, moves, reply, onEdit, isSaved: !due && state === "idle" && !reply };
}

function autosaveOf(form: HTMLFormElement): FormData {
  const fields = withoutUnchanged(new FormData(form));
  fields.set(AUTOSAVE, "");
  return fields;
}
