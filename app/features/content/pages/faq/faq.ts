import type { RenderedMarkdown } from "~/lib/markdown.server";

export interface EntryDraft {
  question: string;
  /** Markdown. */
  answer: string;
  categoryId: number | null;
}

export interface FaqEntry extends EntryDraft {
  id: number;
  version: number;
}

export interface FaqCategory {
  id: number;
  name: string;
  slug: string;
  version: number;
  entryCount: number;
}

export interface FaqGroup {
  /** Null for the questions that have none, which come last. */
  category: FaqCategory | null;
  entries: { id: number; question: string; answer: RenderedMarkdown; answerText: string }[];
}

export interface Faq {
  categories: FaqCategory[];
  /** The category that the list is filtered by. */
  chosen: FaqCategory | null;
  /** Only groups that have questions. */
  groups: FaqGroup[];
}
