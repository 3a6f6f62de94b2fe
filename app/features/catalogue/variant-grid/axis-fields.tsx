import { ArrowUp, Palette, Plus, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_AXES } from "~/features/catalogue/products/variant";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { valuesName, wasValue } from "./form-values";
import { isPlain, valueScope, type Axis, type Grid, type Value } from "./grid";
import { InputError, inputProps, type Errors } from "./grid-input";
import { isReplaced } from "./identity";
import { StepButton } from "./step-button";

const EXAMPLES = ["first", "second", "third"] as const;
const QUIET = "inline-flex min-h-11 items-center gap-1.5 text-sm font-medium hover:text-accent";

interface Props {
  grid: Grid;
  stored: Grid;
  errors: Errors;
  hasChoices: boolean;
}

export function AxisFields(props: Props): ReactNode {
  const { axes } = props.grid;
  return (
    <>
      <div className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
        {axes.map((axis, index) => (
          <OneAxis key={index} {...props} axis={axis} index={index} />
        ))}
      </div>
      <div className="mt-2 flex flex-wrap justify-between gap-x-6">
        {axes.length < MAX_AXES && (
          <StepButton step="add-axis" anchor={`axes[${axes.length}].name`} className={QUIET}>
            <Plus size={16} />
            {t("admin:variants.addAxis")}
          </StepButton>
        )}
        {!isPlain(props.grid) && (
          <StepButton step="remove-axes" anchor="grid" className="link min-h-11 text-sm text-muted">
            {t("admin:variants.removeAll")}
          </StepButton>
        )}
      </div>
    </>
  );
}

function OneAxis(props: Props & { axis: Axis; index: number }): ReactNode {
  const { grid, axis, index, errors } = props;
  const name = `axes[${index}]`;
  const title = t("admin:variants.axis", { number: index + 1 });
  const example = EXAMPLES[index] ?? "first";
  return (
    <fieldset id={name} tabIndex={-1} aria-label={title} className="min-w-0 space-y-3 rounded-xl border p-3">
      <input type="hidden" name={`${name}.was`} value={wasValue(axis.was)} />
      <div>
        <label htmlFor={`${name}.name`} className="field-label">
          {t("admin:variants.axisName")}
        </label>
        <div className="flex">
          <input
            {...inputProps(`${name}.name`, errors)}
            defaultValue={axis.name}
            placeholder={t(`admin:variants.examples.${example}.name`)}
            className="control font-semibold placeholder:font-normal"
          />
          {index > 0 && (
            <IconStep
              step={`raise-axis ${index}`}
              anchor={`axes[${index - 1}]`}
              label={t("admin:variants.raiseAxis")}
            >
              <ArrowUp size={18} className="md:-rotate-90" />
            </IconStep>
          )}
          {(grid.axes.length > 1 || axis.values.length > 0) && (
            <IconStep step={`remove-axis ${index}`} anchor="axes[0]" label={t("admin:variants.removeAxis")}>
              <Trash2 size={18} />
            </IconStep>
          )}
        </div>
        <InputError name={`${name}.name`} errors={errors} />
      </div>
      {axis.values.length > 0 && (
        <ol aria-label={t("admin:variants.values")} className="space-y-1.5 border-t pt-3">
          {axis.values.map((value, place) => (
            <OneValue key={place} {...props} value={value} place={place} />
          ))}
        </ol>
      )}
      <div>
        <label htmlFor={`${name}.added`} className="field-label">
          {t(axis.values.length > 0 ? "admin:variants.moreValues" : "admin:variants.values")}
        </label>
        <div className="flex items-start gap-2">
          <textarea
            {...inputProps(`${name}.added`, errors)}
            rows={axis.values.length > 0 ? 1 : 2}
            defaultValue={axis.added}
            placeholder={axis.values.length > 0 ? undefined : t(`admin:variants.examples.${example}.values`)}
            className="control py-2.25"
          />
          <StepButton step="apply" anchor={name} className={buttonClass("secondary")}>
            {t("admin:variants.add")}
          </StepButton>
        </div>
        <InputError name={`${name}.added`} errors={errors} />
      </div>
    </fieldset>
  );
}

function OneValue(props: Props & { axis: Axis; index: number; value: Value; place: number }): ReactNode {
  const { grid, stored, errors, hasChoices, axis, index, value, place } = props;
  const name = `${valuesName(index)}[${place}]`;
  return (
    <li id={name} tabIndex={-1}>
      <input type="hidden" name={`${name}.was`} value={wasValue(value.was)} />
      <div className="flex">
        <input
          {...inputProps(`${name}.text`, errors)}
          aria-label={t("admin:variants.value", { number: place + 1 })}
          defaultValue={value.text}
          className="control"
        />
        {hasChoices && (
          <IconStep
            step={`pick ${valueScope(grid.axes, index, place)}`}
            anchor="picker"
            label={`${t("admin:variants.picker.title")}: ${value.text}`}
          >
            <Palette size={18} />
          </IconStep>
        )}
        <IconStep
          step={`raise-value ${index} ${place}`}
          anchor={`${valuesName(index)}[${place - 1}]`}
          label={`${t("admin:moveUp")}: ${value.text}`}
          disabled={place === 0}
        >
          <ArrowUp size={18} />
        </IconStep>
        <IconStep
          step={`remove-value ${index} ${place}`}
          anchor={`axes[${index}]`}
          label={`${t("admin:variants.removeValue")}: ${value.text}`}
        >
          <X size={18} />
        </IconStep>
      </div>
      <InputError name={`${name}.text`} errors={errors} />
      {isReplaced(value, axis, stored) && (
        <fieldset className="mt-1.5 min-w-0 rounded-lg bg-wash px-3 pt-2 text-sm">
          <legend className="float-left w-full font-medium">
            {t("admin:variants.change.question", { was: value.was })}
          </legend>
          {(["spelling", "other"] as const).map((change) => (
            <label key={change} className="flex min-h-11 w-full cursor-pointer items-center gap-3">
              <input
                type="radio"
                name={`${name}.change`}
                value={change}
                defaultChecked={value.change === change}
              />
              {t(`admin:variants.change.${change}`)}
            </label>
          ))}
        </fieldset>
      )}
    </li>
  );
}

function IconStep({ label, ...props }: Parameters<typeof StepButton>[0] & { label: string }): ReactNode {
  return <StepButton title={label} aria-label={label} className="icon-button" {...props} />;
}
