import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** This machine's IPv4 addresses, those that a classroom's phones most likely reach first. */
export function lanAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const doubt = (name: string, address: string): number =>
    (address.startsWith('169.254.') ? 4 : 0) +
    (VIRTUAL.test(name) ? 2 : 0) +
    (PRIVATE.test(address) ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((one) => ({ ...one, doubt: doubt(name, one.address) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Where browsers find this server. */
export class Site {
  /** Empty, or a path such as "/race" under which every route sits. */
  readonly basePath: string;
  readonly socketPath: string;
  readonly isSecure: boolean;

  constructor(
    private readonly host: string,
    private readonly port: () => number,
    private readonly publicUrl?: URL,
  ) {
    this.basePath = publicUrl?.pathname.replace(/\/+$/, '') ?? '';
    this.socketPath = `${this.basePath}/socket.io`;
    this.isSecure = publicUrl?.protocol === 'https:';
  }

  /** The base URLs for pupils, best first. Never empty. */
  addresses(): string[] {
    const lan =
      !this.publicUrl && EVERY_INTERFACE.includes(this.host)
        ? lanAddresses(networkInterfaces())
        : [];
    return lan.length > 0 ? lan.map((address) => this.urlAt(address)) : [this.ownAddress()];
  }

  /** The base URL for the teacher who started the server. It holds when the network changes. */
  ownAddress(): string {
    if (this.publicUrl) return this.publicUrl.origin + this.basePath;
    return this.urlAt(EVERY_INTERFACE.includes(this.host) ? 'localhost' : this.host);
  }

  /** Where other machines most likely reach this process itself, past any proxy. */
  listeningAddress(): string {
    if (!EVERY_INTERFACE.includes(this.host)) return this.urlAt(this.host);
    return this.urlAt(lanAddresses(networkInterfaces())[0] ?? 'localhost');
  }

  /** Whether a page of another site sent this request. One without an Origin is a program's. */
  isForeign({ origin, host }: IncomingHttpHeaders): boolean {
    if (origin === undefined || origin === this.publicUrl?.origin) return false;
    return !URL.canParse(origin) || new URL(origin).host !== host;
  }

  private urlAt(host: string): string {
    return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${this.port()}`).origin;
  }
}
