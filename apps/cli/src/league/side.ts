import { createHash } from 'node:crypto';
import { createBot, seededChance, type Bot } from '@throwdown/bots';
import type { Move, RuleSet } from '@throwdown/rules';
import { Program, ProgramFault } from '../programs/program.ts';
import type { Entrant } from './entrants.ts';

export interface LeagueOptions {
  rules: RuleSet;
  rounds: number;
  seed: number;
  moveSeconds: number;
  /** How long a program may take over all its moves of one match. */
  matchSeconds: number;
}

/** One entrant in one match. It is started afresh, so that no match depends on another. */
export class Side {
  #player: Bot | Program | null = null;
  #thinkingMs = 0;

  constructor(
    private readonly entrant: Entrant,
    private readonly opponent: Entrant,
    private readonly options: LeagueOptions,
  ) {}

  async choose(): Promise<Move | ProgramFault> {
    const { moveSeconds, matchSeconds } = this.options;
    if (this.#thinkingMs > matchSeconds * 1000)
      return new ProgramFault(
        `was too slow: it used up its ${matchSeconds} s for the match (--match-seconds).`,
      );
    try {
      this.#player ??= this.#start();
      if (!(this.#player instanceof Program)) return this.#player.choose();
      const askedAt = performance.now();
      const move = await this.#player.choose();
      // A move that came cannot have taken longer than its limit, unless the league itself was suspended.
      this.#thinkingMs += Math.min(performance.now() - askedAt, moveSeconds * 1000);
      return move;
    } catch (error) {
      if (error instanceof ProgramFault) return error;
      throw error;
    }
  }

  observe(own: Move, theirs: Move): void {
    this.#player?.observe(own, theirs);
  }

  /** Answers whether it printed more moves than it was asked for. */
  async finish(): Promise<boolean> {
    return this.#player instanceof Program && (await this.#player.finish()).hasSpareMove;
  }

  async stop(): Promise<void> {
    if (this.#player instanceof Program) await this.#player.stop();
  }

  #start(): Bot | Program {
    const { entrant, opponent, options } = this;
    // Made from the names, so that a match goes the same way whoever else is in the league, and in whatever order.
    const digest = createHash('sha256')
      .update(JSON.stringify([options.seed, entrant.name, opponent.name]))
      .digest();
    const seed = digest.readUInt32BE() >>> 1 || 1;
    return 'file' in entrant
      ? new Program(entrant.file, { ...options, seed })
      : createBot(entrant.strategy, options.rules, seededChance(seed));
  }
}
