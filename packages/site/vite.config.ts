import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const scripts = readdirSync(at('src/pages'))
  .map((page) => [page, at(`src/pages/${page}/main.ts`)])
  .filter(([, script]) => existsSync(script));

export default defineConfig({
  root: at('.'),
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  preview: { host: '127.0.0.1', port: 4280 },
  build: {
    emptyOutDir: false,
    manifest: 'manifest.json',
    license: { fileName: 'licences/scripts.txt' },
    // The content security policy allows no font or script in a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: { input: { ...Object.fromEntries(scripts), site: at('src/styles/site.css') } },
  },
});
