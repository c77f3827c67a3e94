export type { DecodeFailure, DecodeReason } from '@private/bytes';
