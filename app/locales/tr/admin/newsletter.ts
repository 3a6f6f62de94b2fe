export const newsletter = {
  nav: "E-bülten",
} as const;
