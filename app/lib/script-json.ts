/** JSON for the inside of a script element. With every < escaped, no text can end the script. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
