import * as v from 'valibot';
import { PROTOCOL, REACTIONS, type Command, type Handshake, type Seek } from './events.ts';
import type { NewRoom } from './http.ts';
import { refuse, type Answer } from './refusal.ts';
import {
  fields,
  flag,
  key,
  move,
  name,
  oneOf,
  ordinal,
  player,
  result,
  round,
  rules,
  settings,
  text,
} from './schemas.ts';
import type { Transcript } from './view.ts';

export type Parsed<T> = Answer<{ value: T }>;

const newRoom = fields({ name, key, listed: v.optional(flag, false), ...settings.entries });
const protocol = v.literal(PROTOCOL);
const handshake = fields({
  protocol,
  room: text,
  key: v.optional(
    v.pipe(
      v.nullable(key),
      v.transform((given) => given ?? undefined),
    ),
  ),
});
const seek = fields({ protocol, name, key, rules: settings.entries.rules, browser: v.optional(key) });

const commands = {
  sit: fields({ name }),
  move: fields({ match: ordinal, round: ordinal, move }),
  quit: fields({ match: ordinal }),
  claim: fields({ match: ordinal }),
  rematch: fields({ match: ordinal, want: v.optional(flag) }),
  propose: fields({ match: ordinal, room: text }),
  react: fields({ reaction: oneOf(REACTIONS) }),
};

const transcript = fields({
  format: v.literal(1, 'must be 1, the only transcript format that this version knows'),
  room: text,
  match: ordinal,
  settings: fields({ ...settings.entries, rules }),
  players: v.strictTuple([player, v.nullable(player)], 'must be a list of two'),
  rounds: v.array(round, 'must be a list'),
  result: v.nullable(result),
});

export function parseNewRoom(input: unknown): Parsed<Required<NewRoom>> {
  return parse(newRoom, input, 'The request');
}

export function parseHandshake(input: unknown): Parsed<Handshake> {
  return parseGreeting(handshake, input);
}

export function parseSeek(input: unknown): Parsed<Seek> {
  return parseGreeting(seek, input);
}

export function parseCommand(kind: unknown, input: unknown): Parsed<Command> {
  if (typeof kind !== 'string' || !Object.hasOwn(commands, kind)) {
    return refuse(
      'invalid',
      `There is no such command. The commands are ${Object.keys(commands).join(', ')}.`,
    );
  }
  const parsed = parse<object>(commands[kind as keyof typeof commands], input, "The command's argument");
  return parsed.ok ? { ok: true, value: { kind, ...parsed.value } as Command } : parsed;
}

/** Checks a transcript's shape, and not whether it is true. */
export function parseTranscript(input: unknown): Parsed<Transcript> {
  return parse(transcript, input, 'A transcript');
}

/** Another protocol's handshake may have any shape, so the protocol is looked at first. */
function parseGreeting<T>(schema: v.GenericSchema<unknown, T>, input: unknown): Parsed<T> {
  if (!v.is(v.object({ protocol }), input)) {
    return refuse(
      'protocol-mismatch',
      `This server speaks protocol ${PROTOCOL}. Reload the page, or update your client.`,
    );
  }
  return parse(schema, input, 'The handshake');
}

function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, subject: string): Parsed<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  if (issue.message.endsWith('.')) return refuse('invalid', issue.message);
  const path = v.getDotPath(issue);
  return refuse('invalid', `${path === null ? subject : `"${path}"`} ${issue.message}.`);
}
