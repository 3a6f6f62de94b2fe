export const personalData = {
  nav: "KVKK Talepleri",
} as const;
