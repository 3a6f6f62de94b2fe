import { use, type ChangeEvent, type ReactNode } from "react";
import { LINE_FIELDS, unitOf, type LineField } from "~/features/sales/quote-admin/typed-lines";
import { decimalsIn } from "~/features/sales/quotes/units";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";
import { CurrencyContext, useMoney } from "~/ui/use-money";
import { DiscountInput } from "./discount-input";
import { lineId } from "./field-ids";
import { useWorksheetActions } from "./use-worksheet";
import { editLine, type Row } from "./worksheet";

interface Props {
  row: Row;
  index: number;
}

interface InputProps {
  id: string;
  name: string;
  value: string;
  autoComplete: "off";
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>) => void;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

export function useLineInput({ key, line, errors }: Row, index: number): (field: LineField) => InputProps {
  const { edit } = useWorksheetActions();
  return (field) => ({
    id: lineId(index, field),
    name: `lines[${index}].${field}`,
    value: line[field],
    autoComplete: "off",
    onChange: ({ target: { value } }) => edit((sheet) => editLine(sheet, key, { [field]: value })),
    ...(errors[field] && { "aria-invalid": true, "aria-describedby": lineId(index, `${field}-error`) }),
  });
}

export function SmallField({
  id,
  label,
  className,
  children,
}: {
  id: string;
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block text-xs whitespace-nowrap text-muted">
        {label}
      </label>
      {children}
    </div>
  );
}

const AMOUNT = "control px-2 text-right tabular-nums";

export function LineAmounts({ row, index, listedKurus }: Props & { listedKurus: number | null }): ReactNode {
  const money = useMoney();
  const { edit } = useWorksheetActions();
  const input = useLineInput(row, index);
  const unit = unitOf(row.line);
  const currency = use(CurrencyContext);
  const amount = (field: LineField, label: string, inputMode: "numeric" | "decimal"): ReactNode => (
    <SmallField id={lineId(index, field)} label={label}>
      <input {...input(field)} inputMode={inputMode} enterKeyHint="next" className={AMOUNT} />
    </SmallField>
  );
  const { onChange: _onChange, ...discount } = input("discount");
  return (
    <>
      <div className="grid grid-cols-2 gap-2 *:min-w-0 min-[360px]:grid-cols-[0.9fr_2.1fr_1.15fr_0.8fr]">
        {amount("quantity", t(`admin:worksheet.units.${unit}`), decimalsIn(unit) > 0 ? "decimal" : "numeric")}
        {amount("price", withSign(t("admin:quotes.line.price"), currency), "decimal")}
        <SmallField id={discount.id} label={t("admin:quotes.line.discount")}>
          <DiscountInput
            {...discount}
            onValue={(value) => edit((sheet) => editLine(sheet, row.key, { discount: value }))}
            enterKeyHint="next"
            className="px-2 text-right tabular-nums"
          />
        </SmallField>
        {amount("vat", t("admin:quotes.line.vat"), "numeric")}
      </div>
      {listedKurus !== null && (
        <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm md:col-start-2">
          <input
            type="checkbox"
            name={`lines[${index}].reprice`}
            checked={false}
            onChange={() =>
              edit((sheet) => editLine(sheet, row.key, { price: "", reprice: true }), lineId(index, "price"))
            }
          />
          {t("admin:quotes.line.reprice", { price: money(listedKurus) })}
        </label>
      )}
    </>
  );
}

export function LineErrors({ row: { errors }, index }: Props): ReactNode {
  return Object.entries(errors).map(([name, messages]) => {
    const field = LINE_FIELDS.find((each) => each === name);
    return (
      messages && (
        <p
          key={name}
          id={lineId(index, `${name}-error`)}
          className="col-span-full text-caption font-medium text-danger"
        >
          {field && `${t(`admin:quotes.line.${field}`)}: `}
          {messages[0]}
        </p>
      )
    );
  });
}
