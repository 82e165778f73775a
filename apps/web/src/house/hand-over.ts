// A table travels from one page to the next in the address's fragment, which works where storage is blocked too.
import type { HouseRules } from '@throwdown/rules';
import { clearFragment } from '../browser/fragment.ts';
import { readTable } from './kept-tables.ts';

/** An address whose first "Rule set" field will have `house` chosen. */
export function handingOver(house: HouseRules | undefined, address: string): string {
  return house ? `${address}#${new URLSearchParams({ table: JSON.stringify(house) })}` : address;
}

export function takeHandedOver(): HouseRules | null {
  const table = new URLSearchParams(location.hash.slice(1)).get('table');
  if (table === null) return null;
  clearFragment();
  try {
    return readTable(JSON.parse(table));
  } catch {
    return null;
  }
}
