import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function PriceWarning({ text }: { text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <p className="flex gap-3 rounded-lg border border-accent/50 bg-accent/5 p-4 text-sm">
      <TriangleAlert size={20} className="text-accent" />
      <span className="min-w-0">{text}</span>
    </p>
  );
}
