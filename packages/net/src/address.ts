import { checkInteger, checkString, throwBadArgument } from '@private/checks';

/**
 * The TCP port of a machine's first server, whose relative port is 0.
 *
 * @group Host a match
 */
export const BASE_PORT = 4242;
export const LOOPBACK = '127.0.0.1';

const MAX_PORT = 0xffff - BASE_PORT;
const TOKEN = /^[!-~]{1,255}$/;

export function checkPort(port: unknown): number {
  return checkInteger('port', port, 0, MAX_PORT);
}

export function checkHost(host: unknown): string {
  // To Node, an empty host is every interface.
  return (
    checkString('host', host) || throwBadArgument(RangeError, 'host', 'a name or an address', host)
  );
}

export function checkToken(name: string, token: string): string {
  if (TOKEN.test(checkString(name, token))) return token;
  // The value is a secret, so it is not quoted.
  throw new RangeError(`${name} must be 1 to 255 ASCII characters, with no space or control code`);
}

export function describeAddress(host: string, port: number): string {
  return `port ${port} (TCP ${BASE_PORT + port}) of ${host}`;
}
