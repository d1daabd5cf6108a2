import { EventEmitter, once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { patiently } from './patience.js';

/** A way to the server at `url` with a round trip of `roundTripMs`, which a test can jam or cut. */
export async function slowLink(url: string, roundTripMs: number) {
  const sockets = new Set<Socket>();
  const news = new EventEmitter();
  let jam: 'both' | 'answers' | null = null;
  let heard = '';

  function pass(from: Socket, to: Socket, isAnswer: boolean) {
    sockets.add(from);
    from.on('error', () => from.destroy());
    from.on('close', () => setTimeout(() => to.end(), roundTripMs / 2));
    from.on('data', (bytes) => {
      if (jam === 'both' || (jam === 'answers' && isAnswer)) return;
      if (isAnswer) heard += bytes.toString();
      news.emit('heard');
      setTimeout(() => to.write(bytes), roundTripMs / 2);
    });
  }

  const proxy = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    pass(near, far, false);
    pass(far, near, true);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  /** Drops every connection. New ones get through. */
  function cut() {
    for (const socket of sockets) socket.destroy();
    jam = null;
  }

  async function hears(text: string) {
    while (!heard.includes(text)) await once(news, 'heard');
  }

  return {
    url: Object.assign(new URL(url), { port: (proxy.address() as AddressInfo).port }).href,
    /** All that the server has sent through. */
    heard: () => heard,
    hears: (text: string) => patiently(hears(text)),
    /** Loses what is sent, until the next cut. */
    jam: (what: 'both' | 'answers') => void (jam = what),
    cut,
    close() {
      cut();
      proxy.close();
    },
  };
}
