import type { Answer } from '@throwdown/protocol';

/** What was asked for. A refusal ends the command, with the server's sentence as its last word. */
export function granted<T extends object>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}
