import { useEffect, useEffectEvent, type RefObject } from "react";

type TextField = HTMLInputElement | HTMLTextAreaElement;

const remembered = new Map<string, Map<string, string>>();

/**
 * Brings back what was typed when a visitor returns from another page, such as the privacy text or the basket.
 * A form that leaves the page while it is being sent has succeeded, and is forgotten.
 */
export function useRememberedText(
  ref: RefObject<HTMLFormElement | null>,
  key: string,
  isSending: boolean,
): void {
  const onLeave = useEffectEvent((fields: TextField[]): void => {
    if (!isSending) remembered.set(key, new Map(fields.map(({ name, value }) => [name, value])));
  });
  useEffect(() => {
    const fields = [...(ref.current?.elements ?? [])].filter(holdsText);
    for (const field of fields) field.value = remembered.get(key)?.get(field.name) ?? field.value;
    remembered.delete(key);
    return () => onLeave(fields);
  }, [ref, key]);
}

function holdsText(field: Element): field is TextField {
  if (field instanceof HTMLTextAreaElement) return true;
  return field instanceof HTMLInputElement && !["hidden", "checkbox", "radio", "file"].includes(field.type);
}
