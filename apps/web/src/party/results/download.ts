import { resultsCsv, type Played } from '@throwdown/client';

export function downloadResults(party: Played & { id: string }): void {
  const href = URL.createObjectURL(new Blob([resultsCsv(party)], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: `throwdown-${party.id}.csv` }).click();
}
