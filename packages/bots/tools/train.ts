import { parseArgs } from 'node:util';
import { runTool, typedPath, writeGenerated } from './command.ts';
import { fit } from './fit.ts';
import { COLLECTIONS, readRecordings } from './recordings.ts';

await runTool(async () => {
  const [folder, ...rest] = parseArgs({ allowPositionals: true }).positionals;
  if (folder === undefined || rest.length > 0) throw new Error('Usage: npm run bots:train -- FOLDER');
  const recordings = COLLECTIONS.flatMap((collection) =>
    readRecordings(typedPath(folder), collection, 'train'),
  );
  const thousandths = fit(recordings);
  const file = await writeGenerated(
    'oracle/weights.ts',
    'bots:train',
    `const THOUSANDTHS = [${thousandths.join()}];

    export const WEIGHTS = Float32Array.from(THOUSANDTHS, (weight) => weight / 1000);`,
  );
  console.log(`Fitted ${thousandths.length} weights to ${recordings.length} matches: ${file}`);
});
