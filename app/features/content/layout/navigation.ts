import { useSite } from "~/features/settings/site";

const NAVIGATION = [
  { to: "/", label: "site:home", under: /^\/$/ },
  { to: "/products", label: "products", under: /^\/products?(\/|$)/ },
  { to: "/categories", label: "categories", under: /^\/(categor(y|ies)|collections?)(\/|$)/ },
  { to: "/projects", label: "site:projects.title", under: /^\/projects(\/|$)/ },
  { to: "/campaigns", label: "site:nav.campaigns", under: /^\/campaigns(\/|$)/ },
  { to: "/blog", label: "site:nav.blog", under: /^\/blog(\/|$)/ },
  { to: "/about", label: "site:nav.about", under: /^\/about$/ },
  { to: "/contact", label: "site:nav.contact", under: /^\/contact$/ },
] as const;

export function useNavigationLinks(): (typeof NAVIGATION)[number][] {
  const { unused } = useSite();
  return NAVIGATION.filter(({ to }) => !unused.includes(to.slice(1)));
}
