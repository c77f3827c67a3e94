/** For what may be gone or forbidden, such as a bot's file or its process. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
