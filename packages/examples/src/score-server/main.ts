import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { playAndRecord } from './player.ts';
import { createScoreServer } from './server.ts';

const server = createScoreServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/scores`;

const honest = playAndRecord('monday', 50);
for (const submission of [honest, { ...honest, score: 5000 }]) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(submission) });
  console.log(`A claim of ${submission.score}: ${response.status} ${await response.text()}`);
}
server.close();
server.closeAllConnections();
