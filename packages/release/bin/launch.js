import { existsSync } from 'node:fs';

/** The root's commands serve an install from git, and also `npx` in a checkout. */
export async function launch(folder, entry) {
  const isCheckout = existsSync(new URL(`../../${folder}/src`, import.meta.url));
  await import(
    isCheckout ? `../../${folder}/dist/${entry}.js` : `../../../dist/${folder}/${entry}.js`
  );
}
