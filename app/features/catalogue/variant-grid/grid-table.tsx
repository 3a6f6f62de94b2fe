import { use, type ClipboardEvent, type FormEvent, type KeyboardEvent, type ReactNode } from "react";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { isNumber } from "~/features/catalogue/products/field";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { t } from "~/locales/translate";
import { CurrencyContext } from "~/ui/use-money";
import { columnLabel, inputName, type Column } from "./columns";
import { CELL_INPUTS, rowKey } from "./form-values";
import { isPlain, optionsAt, shownColumns, type Choices, type Grid, type Row } from "./grid";
import { InputError, inputProps, type Errors } from "./grid-input";
import { blockOf } from "./paste";
import { finishIdsOf } from "./rows";
import { StepButton } from "./step-button";
import "./grid-table.css";

const WIDTHS: Partial<Record<Column, string>> = {
  code: "w-52 min-w-52",
  stock: "w-20 min-w-20",
  leadTimeDays: "w-32 min-w-32",
  quantityBreaks: "w-48 min-w-48",
};

interface Props {
  grid: Grid;
  errors: Errors;
  /** Null where a variant has nothing to choose from. */
  choices: Choices | null;
  onPaste: (text: string, column: Column, row: number) => void;
}

export function GridTable({ grid, errors, choices: given, onPaste }: Props): ReactNode {
  const currency = use(CurrencyContext);
  const columns = shownColumns(grid);
  const choices = isPlain(grid) ? null : given;

  return (
    <table className="variant-grid">
      <thead>
        <tr>
          <th scope="col">
            {grid.axes.flatMap(({ name, values }) => (values.length > 0 && name) || []).join(" · ") ||
              t("admin:products.columns.product")}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className={WIDTHS[column] ?? "w-32 min-w-32"}>
              {columnLabel(column, currency)}
            </th>
          ))}
          {choices && (
            <th scope="col" className="min-w-44">
              {t("admin:variants.picker.title")}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {grid.rows.map((row, index) => (
          <GridRow key={index} {...{ grid, row, index, columns, errors, choices, onPaste }} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Props {
  row: Row;
  index: number;
  columns: Column[];
}

function GridRow({ grid, row, index, columns, errors, choices, onPaste }: RowProps): ReactNode {
  const currency = use(CurrencyContext);
  const name = `rows[${index}]`;
  const label = optionsAt(grid.axes, row.at).join(" · ") || t("admin:variants.plain");
  const unshown = CELL_INPUTS.filter(
    ([cell]) => row.cells[cell] && !columns.some((column) => column === cell),
  );
  const hasErrors = CELL_INPUTS.some(([, input]) => errors[`${name}.${input}`]);
  const paste = (event: ClipboardEvent, column: Column): void => {
    const text = event.clipboardData.getData("text/plain");
    if (blockOf(text).flat().length < 2) return;
    event.preventDefault();
    onPaste(text, column, index);
  };
  return (
    <>
      <tr>
        <th scope="row">
          <label>
            <input
              type={isPlain(grid) ? "hidden" : "checkbox"}
              name={`${name}.is_active`}
              value="on"
              defaultChecked={row.active}
            />
            {label}
          </label>
          <input type="hidden" name={`${name}.key`} value={rowKey(row)} />
          {unshown.map(([cell, input]) => (
            <input key={cell} type="hidden" name={`${name}.${input}`} value={row.cells[cell]} />
          ))}
        </th>
        {columns.map((column) => (
          <td key={column}>
            <input
              {...inputProps(`${name}.${inputName(column)}`, errors)}
              aria-label={`${columnLabel(column, currency)}: ${label}`}
              defaultValue={row.cells[column] || undefined}
              inputMode={isNumber(PRODUCT_FIELDS[column]) ? "decimal" : undefined}
              placeholder={column === "code" ? t("admin:seo.automatic") : undefined}
              onPaste={(event) => paste(event, column)}
              onKeyDown={moveOnEnter}
              onInput={column === "priceKurus" ? tickOnPrice : undefined}
              className="control"
            />
          </td>
        ))}
        {choices && (
          <td>
            <StepButton
              id={`choices-${row.at.join(".")}`}
              step={`pick ${row.at.join(".")}`}
              anchor="picker"
              className="link"
            >
              {choiceSummary(row, choices)}
              <span className="sr-only">: {label}</span>
            </StepButton>
          </td>
        )}
      </tr>
      {hasErrors && (
        <tr>
          <td colSpan={columns.length + (choices ? 2 : 1)}>
            <div className="sticky left-3 mb-1 w-fit max-w-[70vw]">
              {columns.map((column) => (
                <InputError
                  key={column}
                  name={`${name}.${inputName(column)}`}
                  errors={errors}
                  label={columnLabel(column, currency)}
                />
              ))}
              <InputError name={`${name}.finishes`} errors={errors} />
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

function choiceSummary(row: Row, { finishes, photoIds }: Choices): string {
  const ids = finishIdsOf(row);
  const parts = finishGroups(finishes).flatMap((group) => {
    const named = group.finishes.filter(({ id }) => ids.includes(id));
    const text = named.length > 1 ? t("admin:variants.finishCount", { total: named.length }) : named[0]?.name;
    return text ? [group.name, text].filter(Boolean).join(": ") : [];
  });
  const photo = photoIds.indexOf(row.cells.photo ?? "");
  if (photo >= 0) parts.push(t("admin:variants.picker.photoNumber", { number: photo + 1 }));
  return parts.join(" · ") || t("admin:variants.all");
}

/** As in a spreadsheet, Enter goes down the column. It skips the combinations that are not made. */
function moveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const input = event.currentTarget;
  const selector = `[name$="${input.name.slice(input.name.indexOf("."))}"]`;
  const column = [...(input.closest("table")?.querySelectorAll<HTMLInputElement>(selector) ?? [])];
  if (event.shiftKey) column.reverse();
  const next = column.slice(column.indexOf(input) + 1).find((each) => tickOf(each)?.checked);
  next?.focus();
  next?.select();
}

/** Otherwise the price of a new combination would be typed and then not stored. */
function tickOnPrice({ currentTarget: input }: FormEvent<HTMLInputElement>): void {
  const tick = tickOf(input);
  if (tick && input.value && !input.defaultValue) tick.checked = true;
}

function tickOf(input: HTMLInputElement): HTMLInputElement | null | undefined {
  return input.closest("tr")?.querySelector<HTMLInputElement>("[type=checkbox]");
}
