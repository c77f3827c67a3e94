import type { ComputerRequest, ComputerResponse, FailureReason } from '@bw/server-core';
import { type NoteContent, readRequest, writeRequest } from '@bw/server-core/internal';
import { type ByteReader, demand, Refusal } from '@private/bytes';
import { frame } from './frames.ts';
import { FAILURE_CODES, readResponse, reasonOf, writeResponse } from './responses.ts';

const PROTOCOL_VERSION = 1;
export const MAX_HELLO_BYTES = 1024;
/** The requests that a client may have sent and not yet seen answered. */
export const MAX_UNANSWERED = 64;

const MAGIC = 'BWTP';
const MAX_TEXT_BYTES = 1000;

const Kind = {
  Hello: 0x01,
  Request: 0x02,
  Leave: 0x03,
  Note: 0x04,
  Welcome: 0x81,
  Answer: 0x82,
  Goodbye: 0x83,
} as const;

/** How a connection ended, as its client sees it. */
export interface Goodbye {
  /** What the requests that were still waiting failed with. */
  readonly reason: FailureReason;
  /** The cause, for people. It may be the server's own text: escape it. */
  readonly message: string;
}

export type ClientMessage =
  | { readonly kind: 'request'; readonly request: ComputerRequest | undefined }
  | {
      readonly kind: 'note';
      readonly text: string;
      readonly place: { x: number; y: number } | undefined;
    }
  | { readonly kind: 'leave'; readonly failure: string | undefined };

export type ServerMessage =
  | { readonly kind: 'welcome'; readonly race: number; readonly over: boolean }
  | { readonly kind: 'answer'; readonly response: ComputerResponse; readonly over: boolean }
  | { readonly kind: 'goodbye'; readonly goodbye: Goodbye };

function encodeText(text: string): Uint8Array {
  const bytes = new Uint8Array(MAX_TEXT_BYTES);
  return bytes.subarray(0, new TextEncoder().encodeInto(text, bytes).written);
}

/** A text is the rest of its frame. */
function readText(reader: ByteReader): string {
  const bytes = reader.bytes(reader.remaining).subarray(0, MAX_TEXT_BYTES);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

export function helloFrame(token: string): Uint8Array {
  return frame(Kind.Hello, (writer) =>
    writer.bytes(encodeText(MAGIC)).u16(PROTOCOL_VERSION).bytes(encodeText(token)),
  );
}

export function requestFrame(request: ComputerRequest | undefined): Uint8Array {
  return frame(Kind.Request, (writer) => writeRequest(writer, request));
}

export function noteFrame({ text, x, y }: NoteContent): Uint8Array {
  return frame(Kind.Note, (writer) =>
    writer
      .u8(Number(x !== undefined))
      .words([x ?? 0, y ?? 0])
      .bytes(encodeText(text)),
  );
}

export function leaveFrame(failure: string | undefined): Uint8Array {
  return frame(Kind.Leave, (writer) =>
    writer.u8(Number(failure !== undefined)).bytes(encodeText(failure ?? '')),
  );
}

export function welcomeFrame(race: number, over: boolean): Uint8Array {
  return frame(Kind.Welcome, (writer) => writer.u16(PROTOCOL_VERSION).u8(race).u8(Number(over)));
}

export function answerFrame(response: ComputerResponse, over: boolean): Uint8Array {
  return frame(Kind.Answer, (writer) => writeResponse(writer.u8(Number(over)), response));
}

export function goodbyeFrame({ reason, message }: Goodbye): Uint8Array {
  return frame(Kind.Goodbye, (writer) =>
    writer.u8(FAILURE_CODES[reason]).bytes(encodeText(message)),
  );
}

function readVersion(reader: ByteReader): void {
  const version = reader.u16();
  demand(
    version === PROTOCOL_VERSION,
    `version ${version} of the protocol is unknown to this release, which speaks version ${PROTOCOL_VERSION}`,
  );
}

/** Gives the token, which is empty if there is none. Like all readers here, it throws a `Refusal`. */
export function readHello(reader: ByteReader): string {
  demand(
    reader.u8() === Kind.Hello && String.fromCharCode(...reader.bytes(MAGIC.length)) === MAGIC,
    'this is not the greeting of a Bubble World client',
  );
  readVersion(reader);
  return readText(reader);
}

function unexpected(kind: number): Refusal {
  return new Refusal('damaged', `no message of kind ${kind} is expected`);
}

export function readClientMessage(reader: ByteReader): ClientMessage {
  const kind = reader.u8();
  if (kind === Kind.Leave)
    return { kind: 'leave', failure: reader.u8() === 0 ? undefined : readText(reader) };
  if (kind === Kind.Note) {
    const hasPlace = reader.u8() !== 0;
    const [x, y] = Int16Array.from(reader.words(2));
    return { kind: 'note', text: readText(reader), place: hasPlace ? { x, y } : undefined };
  }
  if (kind !== Kind.Request) throw unexpected(kind);
  const request = readRequest(reader);
  reader.end();
  return { kind: 'request', request };
}

/** `asked` is the oldest request that has no answer yet. */
export function readServerMessage(reader: ByteReader, asked?: ComputerRequest): ServerMessage {
  const kind = reader.u8();
  switch (kind) {
    case Kind.Welcome:
      readVersion(reader);
      return { kind: 'welcome', race: reader.u8(), over: reader.u8() !== 0 };
    case Kind.Answer:
      return { kind: 'answer', over: reader.u8() !== 0, response: readResponse(reader, asked) };
    case Kind.Goodbye:
      return {
        kind: 'goodbye',
        goodbye: { reason: reasonOf(reader.u8()), message: readText(reader) },
      };
    default:
      throw unexpected(kind);
  }
}
