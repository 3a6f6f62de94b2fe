import { useCallback, useState } from "react";
import type { Picture } from "~/lib/picture";
import { useFormState } from "~/ui/forms/action-form";
import { useBoundField } from "~/ui/forms/fields";
import type { Choice, FinishChoices } from "./products.server";
import { withLine, type LineField, type NewLine, type TypedLine } from "./typed-lines";

interface Lines {
  lines: TypedLine[];
  pictures: Picture[];
  finishes: FinishChoices;
  add: (line: NewLine, choices: Choice[]) => void;
  refinish: (key: number, to: Pick<NewLine, "finish" | "photoId">) => void;
  type: (key: number, field: LineField, value: string) => void;
  remove: (key: number) => void;
}

/** The editor's lines, starting from its `lines` field. `type`, `refinish` and `remove` keep their identity. */
export function useLines(known: FinishChoices): Lines {
  const form = useFormState();
  const [json = "[]"] = useBoundField("lines").initial;
  const [lines, setLines] = useState(() => JSON.parse(json) as TypedLine[]);
  const [pictures] = useState(form.pictures);
  const [added, setAdded] = useState<FinishChoices>({});
  const [markEdited] = useState(() => form.markEdited);

  const type = useCallback<Lines["type"]>((key, field, value) => {
    setLines((current) => current.map((line) => (line.key === key ? { ...line, [field]: value } : line)));
  }, []);
  const refinish = useCallback<Lines["refinish"]>((key, { finish, photoId }) => {
    setLines((current) => current.map((line) => (line.key === key ? { ...line, finish, photoId } : line)));
  }, []);
  const remove = useCallback<Lines["remove"]>(
    (key) => {
      setLines((current) => current.filter((line) => line.key !== key));
      markEdited();
    },
    [markEdited],
  );
  const add: Lines["add"] = (line, choices) => {
    setLines((current) => withLine(current, line));
    const { productId } = line;
    if (productId !== null) setAdded((current) => ({ ...current, [productId]: choices }));
    markEdited();
  };
  return { lines, pictures, finishes: { ...known, ...added }, add, type, refinish, remove };
}
