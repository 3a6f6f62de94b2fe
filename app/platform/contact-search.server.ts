import { sql, type RawBuilder } from "kysely";
import { phoneKey } from "~/lib/phone.server";
import { foldText } from "~/lib/turkish-text";

const MAX_WORDS = 12;

/** Matches rows whose search keys contain every word, in any order. A number also matches part of the phone number. */
export function matchesContact(keys: RawBuilder<unknown>[], search: string): RawBuilder<boolean> {
  const text = foldText(search);
  if (text === "") return sql`true`;
  // GLOB is a third faster than instr() on a long column. Brackets escape its wildcards.
  const has = (part: string): RawBuilder<boolean> => {
    const pattern = `*${part.replace(/[*?[]/g, "[$&]")}*`;
    return sql`(${sql.join(
      keys.map((key) => sql`${key} glob ${pattern}`),
      sql` or `,
    )})`;
  };
  if (!/^[+(\s]*\d[\d\s().-]*$/.test(text))
    return sql`(${sql.join(text.split(" ", MAX_WORDS).map(has), sql` and `)})`;

  const digits = text.replace(/\D/g, "");
  const number = (digits.length >= 10 ? phoneKey(text) : digits).replace(/^00?(?=[1-9])/, "");
  return sql`(${sql.join([...new Set([text, number])].map(has), sql` or `)})`;
}
