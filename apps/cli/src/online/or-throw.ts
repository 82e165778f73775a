import type { Answer } from '@throwdown/protocol';

/** Unwraps an answer. A refusal is thrown, which ends the command with the server's message. */
export function orThrow<T extends object>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}
