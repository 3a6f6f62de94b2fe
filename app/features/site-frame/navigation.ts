export const NAVIGATION = [
  { to: "/", label: "site:home", under: /^\/$/ },
  { to: "/products", label: "products", under: /^\/products?(\/|$)/ },
  { to: "/categories", label: "categories", under: /^\/categor(y|ies)(\/|$)/ },
] as const;
