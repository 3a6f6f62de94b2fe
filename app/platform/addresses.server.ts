import ipaddr from "ipaddr.js";

/** Unwraps an IPv4-mapped IPv6 address. Blank when a proxy sent an invalid address. */
export function plainAddress(address = ""): string {
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : "";
}

/** The key for rate limits. An IPv6 client has a whole /64, and could change its address on every request. */
export function networkOf(address: string): string {
  return address.includes(":") ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString() : address;
}
