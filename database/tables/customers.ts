import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface CustomersTables {
  customers: {
    id: Generated<number>;
    kind: "company" | "person";
    name: string;
    city: string;
    address: string;
    taxOffice: string;
    taxNumber: string;
    /** JSON: the usual discount. */
    discountSteps: string;
    notes: string;
    nameKey: string;
    /** Also holds the contacts' names, addresses and numbers. */
    searchKey: string;
    sortKey: string;
    isAutomatic: Flag;
    isSample: Flag;
    version: Generated<number>;
    createdAt: number;
  };
  customerContacts: {
    customerId: number;
    position: number;
    name: string;
    title: string;
    /** As typed, or blank. */
    phone: string;
    phoneKey: string;
    /** Normalised, or blank. */
    email: string;
  };
}
