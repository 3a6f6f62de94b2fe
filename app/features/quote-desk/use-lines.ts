import { useCallback, useState } from "react";
import type { Picture } from "~/lib/picture";
import { useFormState } from "~/ui/forms/action-form";
import { useBoundField } from "~/ui/forms/fields";
import { withLine, type LineField, type NewLine, type TypedLine } from "./typed-lines";

interface Lines {
  lines: TypedLine[];
  pictures: Picture[];
  add: (line: NewLine, picture: Picture | null) => void;
  type: (key: number, field: LineField, value: string) => void;
  remove: (key: number) => void;
}

/** The editor's lines, starting from its `lines` field. `type` and `remove` keep their identity. */
export function useLines(): Lines {
  const form = useFormState();
  const [json = "[]"] = useBoundField("lines").initial;
  const [lines, setLines] = useState(() => JSON.parse(json) as TypedLine[]);
  const [pictures, setPictures] = useState(form.pictures);
  const [markEdited] = useState(() => form.markEdited);

  const type = useCallback<Lines["type"]>((key, field, value) => {
    setLines((current) => current.map((line) => (line.key === key ? { ...line, [field]: value } : line)));
  }, []);
  const remove = useCallback<Lines["remove"]>(
    (key) => {
      setLines((current) => current.filter((line) => line.key !== key));
      markEdited();
    },
    [markEdited],
  );
  const add: Lines["add"] = (line, picture) => {
    setLines((current) => withLine(current, line));
    if (picture) setPictures((current) => [...current, picture]);
    markEdited();
  };
  return { lines, pictures, add, type, remove };
}
