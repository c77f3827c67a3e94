import { assemble } from '@bw/r42-asm';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof assemble>>) =>
  postMessage(assemble(...data)),
);
