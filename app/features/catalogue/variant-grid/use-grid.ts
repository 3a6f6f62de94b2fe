import { parse, useFormMetadata } from "@conform-to/react";
import { startTransition, useLayoutEffect, useMemo, useState } from "react";
import type { Baseline, FormReply } from "~/lib/forms";
import { useFormState } from "~/ui/forms/action-form";
import type { Column } from "./columns";
import { readGrid } from "./form-values";
import type { Choices, Grid } from "./grid";
import type { Errors } from "./grid-input";
import { paste } from "./paste";
import { takeStep, type Step } from "./steps";

interface Shown {
  grid: Grid;
  errors: Errors;
  /** The inputs hold what is typed, so they start again whenever this rises. */
  revision: number;
  /** The id of the element to focus. */
  anchor?: string;
  /** The grid before a paste or a removal, until something else is typed. */
  previous?: Grid;
}

interface GridState extends Shown {
  /** As it is stored. */
  stored: Grid;
  take: (step: Step, anchor: string) => void;
  pasteAt: (text: string, column: Column, row: number) => void;
  undo: () => void;
  /** After typing. `renames` also brings the labels up to date. */
  noteTyping: (renames: boolean) => void;
}

/** Starts from the form's values, and again from each answer of the server. */
export function useGrid(baseline: Baseline, choices: Choices, reply?: FormReply): GridState {
  const { id, initialValue = {}, allErrors } = useFormMetadata();
  const { markEdited } = useFormState();
  const [shown, setShown] = useState<Shown>(() => ({
    grid: readGrid(initialValue),
    errors: allErrors,
    revision: 0,
  }));
  const [seen, setSeen] = useState(reply);
  if (reply && reply !== seen) {
    const { initialValue: values, error } = reply.result;
    setSeen(reply);
    setShown({ grid: readGrid(values ?? {}), errors: error ?? {}, revision: shown.revision + 1 });
  }

  const newer = initialValue.baseline;
  const stored = useMemo(
    () => readGrid((typeof newer === "string" ? (JSON.parse(newer) as Baseline) : baseline).values),
    [newer, baseline],
  );

  const { revision, anchor, previous } = shown;
  useLayoutEffect(() => {
    if (anchor) document.getElementById(anchor)?.focus();
  }, [revision, anchor]);

  const typed = (): Record<string, unknown> =>
    parse(new FormData(document.forms.namedItem(id) ?? undefined), { resolve: () => ({}) }).payload;
  // Errors name rows by position, so they go with any step.
  const show = (grid: Grid, more: Partial<Shown>): void => {
    markEdited();
    setShown({ grid, errors: {}, revision: revision + 1, ...more });
  };
  return {
    ...shown,
    stored,
    take(step, focused) {
      const before = readGrid(typed());
      const grid = takeStep(typed(), step, choices);
      const overwrites = step.startsWith("remove") || before.fill.text !== grid.fill.text;
      show(grid, { anchor: focused, previous: overwrites ? before : undefined });
    },
    pasteAt(text, column, row) {
      const before = readGrid(typed());
      const grid = paste(before, { column, scope: "", text }, row);
      show(grid, {
        anchor: document.activeElement?.id,
        previous: grid.rows === before.rows ? undefined : before,
      });
    },
    undo: () => previous && show(previous, { anchor: anchor ?? "grid" }),
    noteTyping(renames) {
      if (!renames && !shown.grid.note && !previous) return;
      const grid = readGrid(typed());
      startTransition(() =>
        setShown((now) => (now.revision === revision ? { ...now, grid, previous: undefined } : now)),
      );
    },
  };
}
