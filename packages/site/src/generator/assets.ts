import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build, type Manifest, type ManifestChunk } from 'vite';
import { inOutput, inSite, writeOutput } from './paths.ts';
import { makePixelFont } from './pixel-font.ts';

/** What a page loads, as addresses from the home page. */
export interface Bundle {
  readonly file: string;
  readonly styles: readonly string[];
}

const TEXT_FONTS = {
  'plex-sans': '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-wght-normal.woff2',
  'plex-mono': '@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-400-normal.woff2',
};

function writeFonts(): void {
  const { resolve } = createRequire(import.meta.url);
  for (const [name, file] of Object.entries(TEXT_FONTS)) {
    writeOutput(`fonts/${name}.woff2`, readFileSync(resolve(file)));
    writeOutput(
      `licences/${name}.txt`,
      readFileSync(resolve(file).replace(/files.[^/\\]*$/, 'LICENSE')),
    );
  }
  writeOutput('fonts/pixel.otf', makePixelFont());
  writeOutput('fonts/fonts.css', readFileSync(inSite('src/styles/fonts.css')));
}

function stylesOf(chunk: ManifestChunk, manifest: Manifest): string[] {
  const imported = (chunk.imports ?? []).flatMap((key) => manifest[key].css ?? []);
  return [...imported, ...(chunk.css ?? [])];
}

/** Writes the scripts, styles and fonts, and gives the bundle of each page by its folder's name. */
export async function buildAssets(): Promise<Record<string, Bundle>> {
  writeFonts();
  await build({ configFile: inSite('vite.config.ts'), logLevel: 'warn' });
  const manifest: Manifest = JSON.parse(readFileSync(inOutput('manifest.json'), 'utf8'));
  rmSync(inOutput('manifest.json'));
  const entries = Object.values(manifest).filter((chunk) => chunk.isEntry);
  return Object.fromEntries(
    entries.map((chunk) => [chunk.name, { file: chunk.file, styles: stylesOf(chunk, manifest) }]),
  );
}
