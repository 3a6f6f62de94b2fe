import type { FormEvent } from "react";
import { useNavigation } from "react-router";

/** For `onBeforeInput` of fields that start again after a save, which would wipe what is typed on its way. */
export function useTypingHeld(): (event: FormEvent) => void {
  const isSaving = useNavigation().formMethod === "POST";
  return (event) => isSaving && event.preventDefault();
}
