// The floor: Socket.IO that only acks.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http).on('connection', (socket) => socket.on('move', (_move, ack) => ack({ ok: true })));
http.listen({ port: Number(process.argv[2]), host: '127.0.0.1', backlog: 8192 }, () =>
  console.log('ready'),
);
