import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { RULES_NAMES, type RulesName } from '@throwdown/rules';
import { createBot, seededChance, type Bot } from '../../src/index.ts';
import { seat, spar } from '../sparring/match.ts';
import { PARTNERS } from '../sparring/partners.ts';
import { printHead, printRow } from './figures.ts';

/** Against a constant player every past round is a precedent, which is the most work. */
const OPPONENTS = { uniform: PARTNERS.guarded.uniform, constant: PARTNERS.plain.constant };

const newOracle = (rules: RulesName): Bot => createBot('adaptive', rules, seededChance(0));

export function benchCost(): void {
  printHead('CPU time a move', 'rounds 1–1,000', '1,001–2,000', '9,001–10,000');
  for (const rules of RULES_NAMES) {
    // Once before the clock runs, so that compiling is left out.
    play(newOracle(rules), rules, 5000);
    for (const [name, program] of Object.entries(OPPONENTS)) {
      const [oracle, opponent] = [newOracle(rules), seat(program, rules, seededChance(1))];
      const times = Array.from(
        { length: 10 },
        () => milliseconds(() => spar(oracle, opponent, rules, 1000)) / 1000,
      );
      printRow(
        `${rules}, against ${name}`,
        ...[...times.slice(0, 2), ...times.slice(-1)].map((time) => `${time.toFixed(3)} ms`),
      );
    }
  }
  console.log();
  printHead('one bot', 'time to create', 'new', 'after 10 rounds', '1,000', '10,000');
  for (const rules of RULES_NAMES) {
    const creation = milliseconds(() => Array.from({ length: 2000 }, () => newOracle(rules))) / 2000;
    const sizes = [0, 10, 1000, 10_000].map((rounds) => `${kilobytes(rules, rounds).toFixed(0)} kB`);
    printRow(rules, `${creation.toFixed(3)} ms`, ...sizes);
  }
}

function play(bot: Bot, rules: RulesName, rounds: number): Bot {
  spar(bot, createBot('random', rules, seededChance(1)), rules, rounds);
  return bot;
}

function milliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** What is freed when a crowd of bots is dropped, divided among them. */
function kilobytes(rules: RulesName, rounds: number): number {
  const count = rounds < 1000 ? 500 : 10;
  const bots = Array.from({ length: count }, () => play(newOracle(rules), rules, rounds));
  const held = bytesInUse();
  bots.length = 0;
  return (held - bytesInUse()) / count / 1000;
}

function bytesInUse(): number {
  setFlagsFromString('--expose-gc');
  // Twice, because buffers are freed after the collection that finds them dead.
  runInNewContext('gc(); gc();');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
