import { useEffect, useState } from "react";
import { useLocation } from "react-router";
import { BLANK_SCREEN } from "~/features/sales/list-review/review";
import { useKeptReply } from "~/features/sales/list-review/use-kept-reply";
import type { EditorReply } from "~/features/sales/quote-admin/editor-action.server";
import { valueList } from "~/lib/forms";
import { forgetDraft, interruptedDraft } from "~/ui/forms/keep-draft";
import type { Pasting } from "./pasting";

interface Shown {
  /** In place of the editor. */
  pasting?: Pasting;
  reply?: EditorReply;
}

/** What an editor's route shows after its action's last answer. */
export function usePasting(answer: EditorReply | undefined, opening?: Pasting): Shown {
  const { pathname } = useLocation();
  const [start] = useState((): Shown => {
    const interrupted = interruptedDraft(pathname);
    return { pasting: (interrupted && unsent(interrupted)) ?? opening };
  });
  useEffect(() => forgetDraft(pathname), [pathname]);
  return useKeptReply(answer, start, (kept, reply): Shown => {
    const pasting = reply.pasting ?? unsent(reply, kept.pasting);
    return pasting ? { pasting } : { reply };
  });
}

/** `keepDraft` answers in the server's place, with the fields that could not be sent. */
function unsent({ result: { initialValue, error } }: EditorReply, shown?: Pasting): Pasting | undefined {
  const [draft] = valueList(initialValue?.draft);
  if (!draft) return undefined;
  const screen = shown?.screen ?? { ...BLANK_SCREEN, list: valueList(initialValue?.list)[0] ?? "" };
  return { draft, screen: { ...screen, errors: { "": error?.[""]?.[0] } } };
}
