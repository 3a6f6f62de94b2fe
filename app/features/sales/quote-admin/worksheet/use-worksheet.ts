import { parse, useFormMetadata } from "@conform-to/react";
import { createContext, use, useLayoutEffect, useState } from "react";
import { useNavigation } from "react-router";
import type { EditorReply } from "~/features/sales/quote-admin/editor-action.server";
import type { Listings } from "~/features/sales/quote-admin/listing";
import { settle, type Settled } from "~/features/sales/quote-admin/settled-lines";
import type { Rates } from "~/lib/exchange";
import type { Picture } from "~/lib/picture";
import { useFormState } from "~/ui/forms/action-form";
import { PICKER_ID } from "./field-ids";
import { isEdit, takeStep, type Step } from "./steps";
import { readWorksheet, type Worksheet } from "./worksheet";

/** The id of the element to focus after a step. */
export type Focus = string | ((sheet: Worksheet) => string);

export interface WorksheetActions {
  /** For typing. */
  edit: (change: (sheet: Worksheet) => Worksheet, focus?: Focus) => void;
  take: (step: Step, focus?: Focus) => void;
  /** Before a step that brings products or photos which the editor has not seen. */
  learn: (listings: Listings, pictures?: Picture[]) => void;
  undo: () => void;
}

interface Shown extends Settled {
  listings: Listings;
  pictures: Map<string | null, Picture>;
  /** An object, so that the same element can be asked for twice. */
  focus?: { id: string };
  /** The worksheet before the last step, until something is typed. */
  previous?: Worksheet;
}

export const WorksheetContext = createContext<WorksheetActions | null>(null);

export function useWorksheetActions(): WorksheetActions {
  const actions = use(WorksheetContext);
  if (!actions) throw new Error("This must be inside the quote editor");
  return actions;
}

/** Starts from the form's values, and again from each answer of the server. `actions` never changes. */
export function useWorksheet(
  rates: Rates,
  known: Listings = {},
  reply?: EditorReply,
): Shown & { actions: WorksheetActions } {
  const { initialValue = {}, allErrors } = useFormMetadata();
  const { markEdited, pictures } = useFormState();
  const [shown, setShown] = useState<Shown>(() => {
    const seen = learned({ listings: known, pictures: new Map() }, reply?.listings ?? {}, pictures);
    return { ...seen, ...settle(readWorksheet(initialValue, allErrors), seen.listings, rates) };
  });

  const { formData } = useNavigation();
  const [sent, setSent] = useState<{ formData?: FormData; sheet?: Worksheet }>({});
  if (formData && formData !== sent.formData) setSent({ formData, sheet: shown.sheet });
  const [answered, setAnswered] = useState(reply);
  if (reply && reply !== answered) {
    setAnswered(reply);
    const seen = learned(shown, reply.listings ?? {}, reply.pictures);
    // What was typed while the answer was on its way is newer than the answer.
    const { initialValue: values, error } = reply.result;
    const replied = readWorksheet(values ?? {}, error ?? {});
    const isRebased =
      replied.inputs.currency !== shown.sheet.inputs.currency ||
      replied.inputs.is_export !== shown.sheet.inputs.is_export;
    const isOvertaken = sent.sheet !== undefined && sent.sheet !== shown.sheet;
    const sheet = isOvertaken && !isRebased ? shown.sheet : replied;
    setShown({ ...seen, ...settle(sheet, seen.listings, rates) });
  }

  const [actions] = useState((): WorksheetActions => {
    const change = (work: (sheet: Worksheet) => Worksheet, focus?: Focus, canUndo = false): void =>
      setShown((now) => {
        const next = settle(work({ ...now.sheet, notice: "" }), now.listings, rates);
        const isUndoable = canUndo && next.sheet.notice !== "" && differ(now.sheet, next.sheet);
        const focused = typeof focus === "function" ? focus(next.sheet) : focus;
        return {
          ...now,
          ...next,
          focus: focused ? { id: focused } : now.focus,
          previous: isUndoable ? now.sheet : undefined,
        };
      });
    return {
      edit: change,
      take(step, focus) {
        if (isEdit(step)) markEdited();
        change((sheet) => takeStep(sheet, step), focus, true);
      },
      learn: (listings, added = []) => setShown((now) => ({ ...now, ...learned(now, listings, added) })),
      undo: () =>
        setShown((now) => ({
          ...now,
          ...settle({ ...(now.previous ?? now.sheet), notice: "" }, now.listings, rates),
          previous: undefined,
        })),
    };
  });

  // Takes in what was typed before the scripts arrived.
  useLayoutEffect(() => {
    const form = document.getElementById(PICKER_ID)?.closest("form");
    if (!form || ![...form.elements].some(isTouched)) return;
    const typed = readWorksheet(parse(new FormData(form), { resolve: () => ({}) }).payload);
    actions.edit(() => typed);
  }, [actions]);

  useLayoutEffect(() => {
    const element = shown.focus && document.getElementById(shown.focus.id);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  }, [shown.focus]);

  return { ...shown, actions };
}

function learned(
  seen: Pick<Shown, "listings" | "pictures">,
  added: Listings,
  pictures: Picture[],
): Pick<Shown, "listings" | "pictures"> {
  const listings = { ...seen.listings, ...added };
  const all = [...Object.values(listings).flatMap((listing) => listing?.pictures ?? []), ...pictures];
  return {
    listings,
    pictures: new Map([...all.map((picture) => [picture.id, picture] as const), ...seen.pictures]),
  };
}

function differ(a: Worksheet, b: Worksheet): boolean {
  return (
    a.areas !== b.areas ||
    a.rows.length !== b.rows.length ||
    a.rows.some((row, index) => row !== b.rows[index])
  );
}

function isTouched(element: Element): boolean {
  if (element instanceof HTMLSelectElement)
    return (
      element.selectedIndex !==
      Math.max(
        0,
        [...element.options].findIndex((option) => option.defaultSelected),
      )
    );
  if (element instanceof HTMLInputElement && element.type === "checkbox")
    return element.checked !== element.defaultChecked;
  return (
    (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) &&
    element.value !== element.defaultValue
  );
}
