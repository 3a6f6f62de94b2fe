export const dashboard = {
  nav: "Dashboard",
} as const;
