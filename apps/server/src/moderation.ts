import { printable } from '@throwdown/protocol';
import { looksOf } from '@throwdown/protocol/look-alikes';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Whether any of the texts must be kept from strangers. It flags some real names, so it is never a reason to refuse. */
export type IsFlagged = (texts: readonly string[]) => boolean;

const TELEPHONE = /\p{Nd}(?:[ \p{P}\p{Sm}]{0,3}\p{Nd}){6}/u;
const LINK =
  /:\/\/|\bwww\.|[\p{L}\p{N}]\.[a-z]{2,}\/\S|\S@\S+\.[a-z]{2}|[\p{L}\p{N}](?:\.|。| ?[([]dot[)\]] ?| dot )(?:com|net|org|info|biz|io|gg|tv|me|co|ly|cc|to|ru|cn|de|fr|uk|br|xyz|xxx|app|top|site|link|club|shop|online)\b/iu;

/** Single letters with gaps between them, as in "w.o.r.d". */
const SPELT_OUT = /(?<![\p{L}\p{N}])(?:[\p{L}\p{N}][ \p{P}]+){2,}[\p{L}\p{N}](?![\p{L}\p{N}])/gu;

const VERDICTS_KEPT = 500;

/** Flags English obscenities, telephone numbers, links and addresses, and whatever contains one of `blocklist`. */
export function createFilter(blocklist: readonly string[]): IsFlagged {
  const blocked = blocklist.map(outlineOf).filter((outline) => outline !== '');
  let obscenities: RegExpMatcher | undefined;
  // The live list asks about the same few rooms again and again.
  const verdicts = new Map<string, boolean>();

  function judge(lines: string): boolean {
    obscenities ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
    const text = withoutMarks(lines);
    const joined = text.replace(SPELT_OUT, (letters) => letters.replace(/[ \p{P}]/gu, ''));
    if (TELEPHONE.test(text) || LINK.test(text) || obscenities.hasMatch(text)) return true;
    if (joined !== text && obscenities.hasMatch(joined)) return true;
    if (blocked.length === 0) return false;
    const outline = lines.split('\n').map(outlineOf).join('\n');
    return blocked.some((each) => outline.includes(each));
  }

  return (texts) => {
    const lines = texts.map(printable).join('\n');
    const verdict = verdicts.get(lines) ?? judge(lines);
    if (verdicts.size >= VERDICTS_KEPT) verdicts.clear();
    verdicts.set(lines, verdict);
    return verdict;
  };
}

/** Without accents, ornamental letters and invisible characters. */
function withoutMarks(text: string): string {
  return text.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '');
}

/** The same for texts that differ only in case, accents, spacing, punctuation or letters that look alike. */
function outlineOf(text: string): string {
  return looksOf(
    withoutMarks(text)
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, ''),
  ).toLowerCase();
}
