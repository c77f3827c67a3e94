import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * The text of a file by the web's rule: UTF-8, or UTF-16 if it has a byte order mark. Other bytes
 * become U+FFFD. Cores may run where there is no `TextDecoder`, hence the library.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
