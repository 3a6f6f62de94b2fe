/** The runs of lines between blank ones, as a writer sees them. `endLine` counts from zero, and is past the last. */
export function paragraphsOf(text: string): { text: string; endLine: number }[] {
  const paragraphs: { text: string; endLine: number }[] = [];
  text.split(/\r?\n/).forEach((line, at) => {
    if (line.trim() === "") return;
    const last = paragraphs.at(-1);
    if (last?.endLine === at) last.endLine++;
    else paragraphs.push({ text: line, endLine: at + 1 });
  });
  return paragraphs;
}
