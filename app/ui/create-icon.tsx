import { clsx } from "clsx";
import type { LucideProps } from "lucide-react";
import type { ReactNode } from "react";

type Shape = [tag: string, attributes: Record<string, string>];

/**
 * Takes the place of Lucide's own factory in the build, because a page has forty icons and that one rebuilds each
 * from its parts on every render. The strokes are set in `styles.css`.
 */
export default function createIcon({ node }: { node: Shape[] }): (props: LucideProps) => ReactNode {
  const drawing = { __html: node.map(markupOf).join("") };
  return function Icon({ size = 24, className, ...props }: LucideProps): ReactNode {
    return (
      <svg
        width={size}
        height={size}
        viewBox="0 0 24 24"
        className={clsx("lucide", className)}
        aria-hidden={props["aria-label"] ? undefined : true}
        // oxlint-disable-next-line react/no-danger -- the package's own shapes
        dangerouslySetInnerHTML={drawing}
        {...props}
      />
    );
  };
}

function markupOf([tag, { key: _key, ...attributes }]: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${pairs.join("")}/>`;
}
