/** `ActionForm` marks itself once something is typed in it. */
export function hasUnsavedEdits(): boolean {
  return document.querySelector("form[data-edited]") !== null;
}
