import { clsx } from "clsx";
import { createContext, use, type ReactNode, type SubmitEvent } from "react";
import { useFetcher } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { useHydrated } from "~/ui/use-hydrated";
import { applyFavoriteChanges } from "./changes";

const FORM_ID = "favorites-form";

const FavoritesContext = createContext<ReadonlySet<number>>(new Set());

/** The id of a page's form whose typed text hearts take along, since without JavaScript they reload the page. */
export const TypedFormContext = createContext<string | null>(null);

export function useFavorites(): ReadonlySet<number> {
  return use(FavoritesContext);
}

/** One form serves every heart on the page. */
export function FavoritesProvider({
  savedIds,
  children,
}: {
  savedIds: number[];
  children: ReactNode;
}): ReactNode {
  const fetcher = useFetcher();
  const pending = fetcher.formData;

  const onSubmit = (event: SubmitEvent<HTMLFormElement>): void => {
    const button = event.nativeEvent.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    // Each request rewrites the whole cookie, so a quick second tap carries the first one along.
    const changes = new URLSearchParams();
    for (const [name, value] of pending ?? []) if (typeof value === "string") changes.append(name, value);
    changes.append(button.name, button.value);
    void fetcher.submit(changes, { method: "post", action: href("/favorites") });
  };

  return (
    <FavoritesContext value={new Set(pending ? applyFavoriteChanges(savedIds, pending).ids : savedIds)}>
      {children}
      <form id={FORM_ID} method="post" action={href("/favorites")} onSubmit={onSubmit} hidden />
    </FavoritesContext>
  );
}

/** The page cache turns this markup into a filled heart's, in `personal-page.ts`. */
export function FavoriteButton({
  product,
  className,
}: {
  product: { id: number; name: string };
  className?: string;
}): ReactNode {
  const isFavorite = useFavorites().has(product.id);
  const typedForm = use(TypedFormContext);
  const isHydrated = useHydrated();
  return (
    <button
      {...(typedForm && !isHydrated
        ? { form: typedForm, formAction: href("/favorites") }
        : { form: FORM_ID })}
      name={isFavorite ? "remove" : "add"}
      className={clsx("heart-button", className)}
      value={product.id}
      aria-label={`${t(isFavorite ? "site:favorites.remove" : "site:favorites.add")}: ${product.name}`}
    />
  );
}
