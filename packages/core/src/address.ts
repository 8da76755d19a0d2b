import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST_V6 = ipaddr.parseCIDR('2000::/3');

/** An address or a CIDR as a CIDR, or nothing if it is neither. */
export function toNetwork(text: string): string | undefined {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return `${text}/32`;
  if (ipaddr.IPv6.isValid(text)) return `${text}/128`;
  return ipaddr.IPv4.isValidCIDRFourPartDecimal(text) || ipaddr.IPv6.isValidCIDR(text) ? text : undefined;
}

/** A URL writes an IPv6 address in brackets, and a socket takes it bare. */
export const bareHost = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.parse(host).range() === 'loopback');

/** Whether deliveries may go to an IP address: it is public unicast, or in one of the allowed networks. */
export function addressGuard(allowedNetworks: readonly string[]): (address: string) => boolean {
  const networks = allowedNetworks.map((network) => ipaddr.parseCIDR(network));
  return (text) => {
    const address = ipaddr.process(text);
    const isIn = (network: (typeof networks)[number]) => network[0].kind() === address.kind() && address.match(network);
    // ipaddr.js calls all unassigned IPv6 space unicast.
    const isPublic = address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_UNICAST_V6));
    return isPublic || networks.some(isIn);
  };
}
