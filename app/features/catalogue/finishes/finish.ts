export interface Finish {
  id: number;
  name: string;
  slug: string;
  /** `#rrggbb` */
  swatch: string;
}

export type FinishDraft = Pick<Finish, "name" | "swatch">;

/** For a finish that is named without a colour. */
export const NEUTRAL_SWATCH = "#b9b2a6";
