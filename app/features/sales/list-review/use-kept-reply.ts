import { useState } from "react";

/** An action's last answer, with what came of it. The router forgets it whenever it reloads the page's data. */
export function useKeptReply<Reply, Kept>(
  reply: Reply | undefined,
  start: Kept,
  next: (kept: Kept, reply: Reply) => Kept,
): Kept {
  const [state, setState] = useState({ reply, kept: reply ? next(start, reply) : start });
  if (!reply || reply === state.reply) return state.kept;
  const kept = next(state.kept, reply);
  setState({ reply, kept });
  return kept;
}
