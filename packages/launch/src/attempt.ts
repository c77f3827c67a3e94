/** For what may be gone or forbidden, such as a file that a bot names, or its process. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
