import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { BASE_PORT, describeAddress } from '../address.ts';
import { NetError } from '../net-error.ts';

const FREE_PORT_TRIES = 100;

async function listenOn(server: Server, host: string, tcpPort: number): Promise<number> {
  await once(server.listen({ host, port: tcpPort }), 'listening');
  return (server.address() as AddressInfo).port - BASE_PORT;
}

/** A system may be set to hand out ports below the base, which no relative port can name. */
async function listenOnAny(server: Server, host: string): Promise<number> {
  for (let tries = 0; tries < FREE_PORT_TRIES; tries++) {
    const port = await listenOn(server, host, 0);
    if (port >= 0) return port;
    await once(server.close(), 'close');
  }
  throw new Error(`the system offers no free port from ${BASE_PORT} up`);
}

function explain(cause: NodeJS.ErrnoException, host: string, port: number | 'any'): NetError {
  if (cause.code === 'EADDRINUSE' && port !== 'any') {
    const cure = 'stop the program that has it, or choose another port: a number, or "any"';
    return new NetError('port-busy', `${describeAddress(host, port)} is busy: ${cure}`, { cause });
  }
  const isForeign = cause.code === 'EADDRNOTAVAIL' || cause.syscall === 'getaddrinfo';
  const why = isForeign ? 'it is not an address of this machine' : cause.message;
  return new NetError('cannot-listen', `cannot listen on ${host}: ${why}`, { cause });
}

/** Starts listening, and gives the relative port. */
export async function bind(server: Server, host: string, port: number | 'any'): Promise<number> {
  try {
    return await (port === 'any'
      ? listenOnAny(server, host)
      : listenOn(server, host, BASE_PORT + port));
  } catch (cause) {
    throw explain(cause as NodeJS.ErrnoException, host, port);
  }
}
