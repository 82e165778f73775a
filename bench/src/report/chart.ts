import { THROWDOWN, TITLES } from '../contender.ts';
import { median, rounded, type Figure } from '../figure.ts';

interface Bar {
  title: string;
  /** Of the longest bar. */
  share: number;
  text: string;
  ours: boolean;
}

export function barsOf({ samples, unit }: Figure): Bar[] {
  const longest = Math.max(...[...samples.values()].map(median));
  return [...samples].map(([name, runs]) => ({
    title: TITLES[name],
    share: Math.max(0, median(runs) / longest),
    text: `${rounded(median(runs))} ${unit}`.trim(),
    ours: THROWDOWN.includes(name),
  }));
}

/** It has a background of its own, so that it can be read on a dark page. */
export function svgOf(figure: Figure): string {
  const bars = barsOf(figure);
  const height = 52 + bars.length * 28;
  const rows = bars.flatMap(({ title, share, text, ours }, index) => {
    const [top, width] = [44 + index * 28, Math.round(share * 360)];
    return [
      `<text x="150" y="${top + 15}" text-anchor="end">${title}</text>`,
      `<rect x="160" y="${top}" width="${width}" height="20" rx="3" fill="${ours ? '#d9480f' : '#868e96'}"/>`,
      `<text x="${168 + width}" y="${top + 15}">${text}</text>`,
    ];
  });
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="${height}" viewBox="0 0 600 ${height}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="#212529">`,
    `<title>${figure.label}</title>`,
    `<rect width="600" height="${height}" rx="8" fill="#fff"/>`,
    `<text x="16" y="27" font-weight="bold">${figure.label}</text>`,
    ...rows,
  ].join('\n  ')}\n</svg>\n`;
}
