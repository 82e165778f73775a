import type { Plugin } from 'vite';

/** Features of libraries that the page never uses, and that a bundler cannot tell are unused. */
const UNUSED: Record<string, [pattern: RegExp, replacement: string][]> = {
  // The page is mounted, never hydrated. With the flag constant, every branch behind it falls away.
  'svelte/src/internal/client/dom/hydration.js': [
    [/export let hydrating = false/, 'export const hydrating = false'],
    [/hydrating = value;/, ''],
  ],
  // No message holds binary data.
  'socket.io-parser/build/esm/index.js': [
    [/hasBinary\(obj\)/, 'false'],
    [/deconstructPacket\(obj\)/, 'null'],
    [/new BinaryReconstructor\(.*\)/, 'null'],
  ],
  'engine.io-parser/build/esm/encodePacket.browser.js': [
    [/const withNativeBlob = [^;]*/, 'const withNativeBlob = false'],
    [/const withNativeArrayBuffer = [^;]*/, 'const withNativeArrayBuffer = false'],
  ],
  'engine.io-parser/build/esm/decodePacket.browser.js': [
    [/import \{ decode \} .*/, ''],
    [/typeof encodedPacket !== "string"/, 'false'],
    [/type === "b"/, 'false'],
  ],
  // The client asks for WebSockets and long polling only.
  'engine.io-client/build/esm/transports/index.js': [[/webtransport: WT,/, '']],
};

/** Keeps those features out of the first download. The build fails if an upgrade has changed what it edits. */
export function leaveOut(): Plugin {
  const unseen = new Set(Object.keys(UNUSED));
  return {
    name: 'leave-out',
    apply: 'build',
    transform(source, id) {
      const [file = '', edits] = Object.entries(UNUSED).find(([each]) => id.endsWith(each)) ?? [];
      unseen.delete(file);
      return edits?.reduce((code, [pattern, replacement]) => {
        if (!pattern.test(code)) this.error(`${id} no longer holds ${pattern.source}.`);
        return code.replace(pattern, replacement);
      }, source);
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`The page no longer uses ${[...unseen].join(' or ')}.`);
    },
  };
}
