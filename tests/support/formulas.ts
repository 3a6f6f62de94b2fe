// A spreadsheet's calculation, for the functions that the furniture schedule uses. It is plain floating point, without
// the corrections that Excel and LibreOffice add, so a formula that is right here does not depend on them.
import { strFromU8, unzipSync } from "fflate";

type Value = string | number | boolean | undefined;
type Operand = Value | Value[];

const TOKEN = /"[^"]*"|[A-Z]+\(|[A-Z]+\d+(?::[A-Z]+\d+)?|[\d.]+(?:E-\d+)?|\S/g;
const LEVELS = ["=>", "&", "+-", "*/"];

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

const unescaped = (xml: string) => xml.replace(/&\w+;/g, (entity) => ENTITIES[entity]!);
const number = (value: Operand) => Number(value ?? 0);
const sum = (values: Operand[]) =>
  values.flat().reduce<number>((total, each) => total + (typeof each === "number" ? each : 0), 0);
const meets = (value: Value, criterion: Operand) =>
  String(criterion).startsWith(">=")
    ? typeof value === "number" && value >= Number(String(criterion).slice(2))
    : value === criterion;

const OPERATORS: Record<string, (left: Operand, right: Operand) => Value> = {
  "=": (left, right) => left === right,
  ">": (left, right) => number(left) > number(right),
  "&": (left, right) => String(left) + String(right),
  "+": (left, right) => number(left) + number(right),
  "-": (left, right) => number(left) - number(right),
  "*": (left, right) => number(left) * number(right),
  "/": (left, right) => number(left) / number(right),
};

const FUNCTIONS: Record<string, (...values: Operand[]) => Operand> = {
  "(": (value) => value,
  "IF(": (test, then, otherwise) => (test ? then : otherwise),
  "IFERROR(": (value) => value,
  "ROUND(": (value) => Math.sign(number(value)) * Math.round(Math.abs(number(value))),
  "MIN(": (...values) => Math.min(...values.map(number)),
  "MAX(": (...values) => Math.max(...values.map(number)),
  "SUM(": (...values) => sum(values),
  "COUNTIF(": (range, criterion) => (range as Value[]).filter((value) => meets(value, criterion)).length,
  "SUMIF(": (range, criterion, summed) =>
    sum((summed as Value[]).filter((_, at) => meets((range as Value[])[at], criterion))),
};

/** A workbook's first sheet, whose cells can be typed over. */
export function openSheet(bytes: Uint8Array) {
  const files = unzipSync(bytes);
  const strings = [...strFromU8(files["xl/sharedStrings.xml"]!).matchAll(/<t[^>]*>([^<]*)/g)].map(
    ([, text]) => unescaped(text!),
  );
  const cells = new Map<string, { stored: Value; formula?: string }>();
  const xml = strFromU8(files["xl/worksheets/sheet1.xml"]!);
  for (const [, address, attributes, formula, value] of xml.matchAll(
    /<c r="(\w+)"([^>]*)>(?:<f>([^<]*)<\/f>)?<v>([^<]*)/g,
  )) {
    const type = /t="(\w+)"/.exec(attributes!)?.[1];
    const stored = type === "s" ? strings[Number(value)] : type === "str" ? value : Number(value);
    cells.set(address!, { stored, formula: formula && unescaped(formula) });
  }
  const results = new Map<string, Value>();

  function valueAt(address: string): Value {
    const { stored, formula } = cells.get(address) ?? {};
    if (formula && !results.has(address)) results.set(address, evaluate(formula, valueAt));
    return formula ? results.get(address) : stored;
  }
  const addressesOf = (text: string) =>
    [...cells].flatMap(([address, { stored }]) => (stored === text ? address : []));
  const rowsOf = (text: string) => addressesOf(text).map((address) => Number(/\d+/.exec(address)![0]));
  const columnOf = (title: string) => addressesOf(title)[0]?.replace(/\d+/, "");

  return {
    files,
    texts: strings,
    /** The formulas whose stored result is not what they compute. */
    staleCells: () =>
      [...cells].flatMap(([address, { stored }]) =>
        stored === valueAt(address) || Math.abs(number(stored) - number(valueAt(address))) < 0.001
          ? []
          : address,
      ),
    /** Of the cells that hold this text. */
    rowsOf,
    /** Calculated, in kuruş: the last column of each row that has this label. */
    amounts: (label: string) =>
      rowsOf(label).map(
        (row) =>
          Math.round(number(valueAt(`${columnOf("Toplam Tutar") ?? columnOf("Tutar")}${row}`)) * 100) || 0,
      ),
    type(title: string, row: number, stored: Value) {
      cells.set(`${columnOf(title)}${row}`, { stored });
      results.clear();
    },
  };
}

function evaluate(formula: string, valueAt: (address: string) => Value): Value {
  const tokens: string[] = formula.replaceAll("$", "").match(TOKEN) ?? [];

  function expression(level = 0): Operand {
    const operators = LEVELS[level];
    if (!operators) return operand(tokens.shift()!);
    let left = expression(level + 1);
    while (tokens[0] && operators.includes(tokens[0]))
      left = OPERATORS[tokens.shift()!]!(left, expression(level + 1));
    return left;
  }

  function operand(token: string): Operand {
    if (token === "-") return -number(operand(tokens.shift()!));
    if (token.startsWith('"')) return token.slice(1, -1);
    if (/^\d/.test(token)) return Number(token);
    if (token.endsWith("(")) {
      const values = [expression()];
      while (tokens.shift() === ",") values.push(expression());
      return FUNCTIONS[token]!(...values);
    }
    const [, column, from, to] = /^([A-Z]+)(\d+)(?::\1(\d+))?$/.exec(token)!;
    if (!to) return valueAt(token);
    return Array.from({ length: Number(to) - Number(from) + 1 }, (_, nth) =>
      valueAt(`${column}${Number(from) + nth}`),
    );
  }

  const result = expression() as Value;
  if (tokens.length > 0) throw new Error(`Cannot read ${formula}`);
  return result;
}
