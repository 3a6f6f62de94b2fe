import { z } from "zod";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { formatValues, parseValues } from "~/features/catalogue/specifications/notation.server";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import {
  sortedChoices,
  type Specification,
  type SpecificationKind,
} from "~/features/catalogue/specifications/specification";
import { getUsedChoices, type UsedChoice } from "~/features/catalogue/specifications/usage.server";
import { valueList } from "~/lib/forms";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { Refusal } from "~/platform/refusal";
import type { SpecificationEdit, SpecificationEdits } from "./specification-edits.server";

const INPUT_NAME = /^specification_([1-9]\d{0,8})$/;

/** What the choices that one form offers may weigh together, in characters. */
const OFFERED_LENGTH = 14_000;
const MARKUP_LENGTH = 20;
const CHECKBOXES = { each: 12, total: 120 };

export interface SpecificationInput {
  name: string;
  label: string;
  kind: SpecificationKind;
  /** The most used choices, where several can be ticked. */
  checkboxes: string[];
  /** The other choices, as far as they fit. One that does not can still be typed. */
  suggestions: string[];
}

function inputName({ id }: Specification): string {
  return `specification_${id}`;
}

export async function getSpecificationInputs(app: App): Promise<SpecificationInput[]> {
  const defined = await getSpecifications(app);
  const used = await getUsedChoices(app);
  const lists = defined.filter(({ kind }) => kind === "choices").length;
  return defined.map((specification) => {
    const { id, name, kind, unit } = specification;
    const offered = fitting(used.get(id) ?? [], OFFERED_LENGTH / used.size);
    const ticks = kind === "choices" ? Math.min(CHECKBOXES.each, Math.floor(CHECKBOXES.total / lists)) : 0;
    return {
      name: inputName(specification),
      label: unit ? `${name} (${unit})` : name,
      kind,
      checkboxes: sortedChoices(offered.slice(0, ticks)),
      suggestions: sortedChoices(offered.slice(ticks)),
    };
  });
}

function fitting(choices: UsedChoice[], room: number): string[] {
  let left = room;
  return choices.map(({ value }) => value).filter((value) => (left -= value.length + MARKUP_LENGTH) >= 0);
}

/** Each specification is a field of its own, so that an edit conflict merges them one by one. */
export async function withStoredSpecifications(
  app: App,
  { baseline, labels, pictures }: StoredForm,
  { specifications }: ProductDraft,
): Promise<StoredForm> {
  const stored = {
    baseline: { ...baseline, values: { ...baseline.values } },
    labels: { ...labels },
    pictures,
  };
  for (const specification of await getSpecifications(app)) {
    const own = specifications.filter((each) => each.specificationId === specification.id);
    const name = inputName(specification);
    // A list whatever the kind, since a merge would cut what was ticked down to one if the kind has changed.
    stored.baseline.values[name] = sortedChoices(own.map(({ value }) => value)).map((value) =>
      formatValues(specification, [value]),
    );
    stored.labels[name] = specification.name;
  }
  return stored;
}

export async function withSpecificationInputs<Value extends { edits: object }>(
  app: App,
  form: FormDefinition<Value>,
): Promise<FormDefinition<Value & { edits: SpecificationEdits }>> {
  const defined = await getSpecifications(app);
  const inputs = z.record(z.string(), z.unknown()).transform((sent, context) => {
    const specificationEdits = Object.entries(sent).flatMap(([name, typed]): SpecificationEdit[] => {
      const id = Number(INPUT_NAME.exec(name)?.[1]);
      if (!id) return [];
      const specification = defined.find((each) => each.id === id);
      if (!specification) return [{ id, values: valueList(typed) }];
      try {
        return [{ id, kind: specification.kind, values: readValues(specification, valueList(typed)) }];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        context.addIssue({ code: "custom", path: [name], message: error.message });
        return [];
      }
    });
    return { edits: { specificationEdits } };
  });
  return { ...form, schema: form.schema.and(inputs) };
}

function readValues(specification: Specification, typed: string[]): string[] {
  if (typed.length > 1 && specification.kind !== "choices")
    throw new Refusal(t("admin:specifications.onlyOne"));
  return parseValues(specification, typed.join("\n"));
}
