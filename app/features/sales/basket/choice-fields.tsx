import type { ComponentProps, ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { FormLink } from "~/ui/form-link";
import { Select } from "~/ui/select";
import { labelOf } from "./area-names";
import { choosingPath, EDITOR_FORM_ID, noFinishText, type BasketLine } from "./basket";
import { finishValue, lineField, type Typed } from "./edits";

interface Props {
  line: BasketLine;
  typed: Typed;
  /** The attributes that tie a field to its error. */
  faultOf: (field: keyof Typed) => ComponentProps<"select">;
  onChange: (edit: Partial<Typed>) => void;
}

/** A line's variant, and its finish in each group. */
export function ChoiceFields({ line, typed, faultOf, onChange }: Props): ReactNode {
  const { id, options, needsVariant } = line;
  const name = labelOf(line);
  if (!options) {
    return (
      <>
        <input type="hidden" name="finish" value={typed.finish} />
        <input type="hidden" name={lineField("variant", id)} value={typed.variant} />
        <FormLink
          form={EDITOR_FORM_ID}
          to={choosingPath(id)}
          replace
          preventScrollReset
          name="choose"
          value={id}
          aria-label={`${t("site:basket.showOptions")}: ${name}`}
          data-invalid={needsVariant || undefined}
          className={buttonClass("secondary", "max-sm:px-3")}
        >
          {t("site:basket.showOptions")}
        </FormLink>
      </>
    );
  }

  const { axes, variants, groups } = options;
  const typedIds = typed.finish.split(",");
  const values = groups.map(
    ({ finishes }) => finishes.find(({ value }) => typedIds.includes(value))?.value ?? "",
  );
  const isCaptioned = variants.length > 0 || groups.some((group) => group.name);
  return (
    <>
      {variants.length > 0 && (
        <ChoiceField
          {...faultOf("variant")}
          name={lineField("variant", id)}
          caption={axes || t("site:basket.product")}
          isCaptioned
          product={name}
          value={typed.variant}
          options={needsVariant ? [{ value: "", label: t("site:basket.choose") }, ...variants] : variants}
          onChange={({ target }) => onChange({ variant: target.value })}
        />
      )}
      {groups.length === 0 && <input type="hidden" name="finish" value="" />}
      {groups.map((group, index) => (
        <ChoiceField
          key={group.name}
          {...faultOf("finish")}
          name={index === 0 ? "finish" : lineField("finish", id)}
          caption={group.name || t("site:product.finish")}
          isCaptioned={isCaptioned}
          product={name}
          value={values[index]}
          options={[{ value: "", label: noFinishText(group.name) }, ...group.finishes]}
          onChange={({ target }) => onChange({ finish: finishValue(values.with(index, target.value)) })}
        />
      ))}
    </>
  );
}

function ChoiceField({
  caption,
  isCaptioned,
  product,
  ...select
}: ComponentProps<typeof Select> & { caption: string; isCaptioned: boolean; product: string }): ReactNode {
  const control = <Select {...select} aria-label={`${caption}: ${product}`} />;
  if (!isCaptioned) return <div className="sm:w-44">{control}</div>;
  return (
    <div className="min-w-0 sm:grow sm:basis-44">
      <p aria-hidden className="mb-1 truncate text-caption text-muted">
        {caption}
      </p>
      {control}
    </div>
  );
}
