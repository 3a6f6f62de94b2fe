import ipaddr from "ipaddr.js";

/** An IPv4 address without its IPv6 wrapping. Blank when a proxy reported something that is no address. */
export function plainAddress(address = ""): string {
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : "";
}

/** What limits are counted by. One IPv6 customer has a whole /64, and could change address at every request. */
export function networkOf(address: string): string {
  return address.includes(":") ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString() : address;
}
