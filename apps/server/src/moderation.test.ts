import { expect, it } from 'vitest';
import { createFilter } from './moderation.ts';

const isFlagged = createFilter(['Voldemort', 'mala palabra', '傻瓜', '🍆', '...']);

it.each([
  ...['FUCK', 'sh1t', 'f.u.c.k', 'f u c k', 'fu\u200bck', 'ｆｕｃｋ', 'fück'],
  ...['555-867-5309', '+44 (0)20 7946 0958', '５５５８６７５３０９', '5 5 5 0 1 9 9'],
  ...['https://a.example', 'www.example', 'win at Spam.COM', 't.me/spam', 'spam dot com', 'a@b.example'],
  ...['lord VOLDEMORT', 'Völde-mort', 'Vоldеmоrt', 'MalaPalabra', '大傻瓜', 'Ada 🍆'],
])('flags %j', (text) => expect(isFlagged(['Ada', text])).toBe(true));

it.each([
  'Ada',
  '李雷',
  '👩‍🚀',
  'Zoë',
  'Mr.Bean',
  'J. R. R.',
  'Class of 2026',
  'Scunthorpe',
  '$1,000',
  'Hmm...',
])('lets %j through', (text) => expect(isFlagged([text])).toBe(false));

it('does not read two texts as one', () => {
  expect(isFlagged(['Ada 1990', '2001 Volde', 'Mort'])).toBe(false);
});
