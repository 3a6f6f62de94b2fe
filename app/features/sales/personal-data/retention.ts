/** In days; zero keeps them for ever. */
export interface Retention {
  messageDays: number;
  quoteDays: number;
  addressDays: number;
}

/** For messages and for quotes. */
export const RECORD_DAYS = [0, 180, 365, 730, 1095, 1825] as const;
export const ADDRESS_DAYS = [0, 30, 90, 180, 365, 730] as const;
