import { reasonFor } from '@throwdown/bots/tells';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof reasonFor>>) => {
  postMessage(reasonFor(...data));
});
