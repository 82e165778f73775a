import { locale } from './t.ts';

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}

/** A share from 0 to 1, as in "62%". */
export function percent(share: number, decimals = 0): string {
  return number(share, { style: 'percent', minimumFractionDigits: decimals });
}

/** A chance, which is never rounded to a certainty. */
export function chance(share: number): string {
  return percent(Math.min(share, 0.99));
}

/** As in "rock, paper and scissors". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}

export function capital(text: string): string {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}
