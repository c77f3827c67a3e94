// What every page has round its content, those of the API reference included.

export const SITE_NAME = 'Bubble World Retro';

export const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

export const SECTIONS = [
  { address: 'match/', label: 'Match' },
  { address: 'r42/', label: 'R42' },
  { address: 'maze/', label: 'Mazes' },
  { address: 'kafka/', label: 'Kafka' },
  { address: 'boa/', label: 'Le Boa' },
  { address: 'docs/', label: 'Manual' },
  { address: 'api/', label: 'API' },
] as const;
