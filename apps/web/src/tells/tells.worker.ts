import { findTells } from '@throwdown/bots/tells';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof findTells>>) => {
  postMessage(findTells(...data));
});
