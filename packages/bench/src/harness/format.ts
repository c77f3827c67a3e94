const SIGNIFICANT_DIGITS = 3;

export function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: SIGNIFICANT_DIGITS });
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${formatNumber(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${formatNumber(milliseconds)} ms`;
  return `${formatNumber(milliseconds * 1000)} µs`;
}

export function formatBytes(bytes: number): string {
  return bytes >= 1e6 ? `${formatNumber(bytes / 1e6)} MB` : `${formatNumber(bytes / 1e3)} kB`;
}
