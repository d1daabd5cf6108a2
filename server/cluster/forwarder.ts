import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer, type ProxyServerOptions } from 'httpxy';
import type { Logger } from 'pino';
import { UNAVAILABLE } from '../rooms/trouble.js';
import { hashSecret, newSecret } from '../secrets.js';
import type { Peers } from './peers.js';

/** "SECRET ADDRESS": the receiving node's secret, and the client's address. */
const HEADER = 'classrace-forwarded';
const REFUSAL = JSON.stringify({ error: UNAVAILABLE.error });

export type AddressOf = (request: IncomingMessage) => string;

/**
 * Passes a request on to another node. A failure is always answered, since a balancer would take
 * a dropped connection as a fault of this node.
 */
export class Forwarder {
  readonly secret = newSecret();
  private readonly proxy = createProxyServer();
  private readonly upgraded = new WeakSet<IncomingMessage>();

  constructor(
    private readonly peers: Peers,
    private readonly addressFromProxy: AddressOf,
    private readonly log: Logger,
  ) {
    this.proxy
      .on('proxyReqWs', (onward, request) => onward.on('upgrade', () => this.upgraded.add(request)))
      .on('error', (error, request, answer) => {
        if (request && answer) this.fail(error, request, answer);
      });
  }

  /** As a trusted proxy or a forwarding node tells it. */
  readonly addressOf: AddressOf = (request) => {
    const [, secret = '', address] = /^(\S+) (.+)$/.exec(String(request.headers[HEADER])) ?? [];
    const isFromNode = address && hashSecret(secret) === hashSecret(this.secret);
    return isFromNode ? address : this.addressFromProxy(request);
  };

  request(nodeId: string, request: IncomingMessage, response: ServerResponse): void {
    this.routeTo(nodeId, request)
      .then((route) => this.proxy.web(request, response, route))
      .catch((error: unknown) => this.fail(error, request, response));
  }

  upgrade(nodeId: string, request: IncomingMessage, head: Buffer): void {
    const { socket } = request;
    // Node leaves an upgraded socket with no listener, and a reset would end the process.
    socket.on('error', () => undefined);
    this.routeTo(nodeId, request)
      .then((route) => this.proxy.ws(request, socket, route, head))
      .catch((error: unknown) => this.fail(error, request, socket));
  }

  private async routeTo(nodeId: string, request: IncomingMessage): Promise<ProxyServerOptions> {
    // A node that restarts has the address of its former self, and would forward in a circle.
    if (HEADER in request.headers) throw new Error('It has been forwarded once already.');
    const peer = await this.peers.find(nodeId);
    if (!peer) throw new Error('No such node is alive.');
    const { url, secret } = peer.node;
    const headers = { [HEADER]: `${secret} ${this.addressOf(request)}` };
    return { target: url, agent: peer.agent, headers };
  }

  private fail(error: unknown, request: IncomingMessage, answer: ServerResponse | Socket): void {
    if (this.upgraded.has(request) || answer.destroyed) return;
    this.log.warn({ reason: String(error) }, 'request not forwarded');
    if (!('writeHead' in answer)) {
      answer.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n');
      // Unread, it would never see the other side close.
      answer.resume();
    } else if (!answer.headersSent) {
      answer.writeHead(503, { 'Content-Type': 'application/json' }).end(REFUSAL);
    }
  }
}
