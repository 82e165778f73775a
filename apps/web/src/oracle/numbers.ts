/** The page's language, which decides the digits and the place of the percent sign. */
const language = (): string => document.documentElement.lang;

export function number(value: number): string {
  return new Intl.NumberFormat(language()).format(value);
}

/** A share from 0 to 1, as in "62%". */
export function percent(share: number, decimals = 0): string {
  return new Intl.NumberFormat(language(), { style: 'percent', minimumFractionDigits: decimals }).format(
    share,
  );
}

/** A chance, which is never rounded to a certainty. */
export function chance(share: number): string {
  return percent(Math.min(share, 0.99));
}
