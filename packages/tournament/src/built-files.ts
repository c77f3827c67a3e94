// The build puts these beside the library's own files, in every kind of install.
import { fileURLToPath } from 'node:url';

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const MATCH_WORKER: string = beside('./match-worker.js');
export const PAGE_SCRIPT: string = beside('./standalone/viewer.js');
