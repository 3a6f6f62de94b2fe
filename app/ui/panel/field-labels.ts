import { t, type TextKey } from "~/locales/translate";

type NamesUnder<Prefix extends string, Key = TextKey> = Key extends `${Prefix}.${infer Name}` ? Name : never;

/** Returns a function that gives an input's `name` and `label` props. The label is the text `<prefix>.<name>`. */
export function fieldLabels<Prefix extends string>(
  prefix: Prefix,
): (name: NamesUnder<Prefix>) => { name: string; label: string } {
  return (name) => ({ name, label: t(`${prefix}.${name}` as TextKey) });
}
