/**
 * Bubble World over TCP: the server of the 1998 contest, and its TypeScript client.
 *
 * @module
 */
export { BASE_PORT } from './address.ts';
export { connect, type RemoteComputer, runBot } from './client/connect.ts';
export type { ConnectOptions } from './client/dial.ts';
export type { NetErrorCode } from './net-error.ts';
export type { Goodbye } from './protocol/messages.ts';
export { listen } from './server/listen.ts';
export type { Listener, ListenOptions } from './server/listener.ts';
export type { ServerOptions } from './server/options.ts';
export type { RealTimeOptions } from './server/real-time.ts';
export { type ServeOptions, type Server, serve } from './server/serve.ts';
