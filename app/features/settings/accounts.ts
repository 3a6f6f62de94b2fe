import type { Currency } from "~/lib/currency";
import type { Accounts } from "./settings.server";

export interface Account {
  iban: string;
  swift: string;
}

export function accountsOf(liraIban: string, accounts: Accounts): Record<Currency, Account> {
  return {
    TRY: { iban: liraIban, swift: accounts.swiftTry },
    EUR: { iban: accounts.ibanEur, swift: accounts.swiftEur },
    USD: { iban: accounts.ibanUsd, swift: accounts.swiftUsd },
    GBP: { iban: accounts.ibanGbp, swift: accounts.swiftGbp },
  };
}
