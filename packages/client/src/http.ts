import {
  refuse,
  type Answer,
  type NewRoom,
  type Refusal,
  type ServerInfo,
  type Transcript,
  type View,
} from '@throwdown/protocol';
import type { RoomAddress } from './link.ts';

export type Fetched<T> = Answer<{ value: T }>;

const PATIENCE_MS = 15_000;

/** Makes a room, with the holder of `key` in seat 0. */
export async function createRoom(server: string, room: NewRoom): Promise<Answer<{ id: string }>> {
  const answer = await request<{ id: string }>(server, '/api/rooms', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(room),
  });
  return answer.ok ? { ok: true, id: answer.value.id } : answer;
}

export function fetchView({ server, room }: RoomAddress): Promise<Fetched<View>> {
  return request(server, `/api/rooms/${encodeURIComponent(room)}`);
}

export function fetchTranscript(
  { server, room }: RoomAddress,
  match: number,
  from = 1,
): Promise<Fetched<Transcript>> {
  return request(server, `/api/rooms/${encodeURIComponent(room)}/matches/${match}?from=${from}`);
}

/** The listed matches that are being played now. */
export function fetchLive(server: string): Promise<Fetched<{ rooms: View[] }>> {
  return request(server, '/api/live');
}

export function fetchServerInfo(server: string): Promise<Fetched<ServerInfo>> {
  return request(server, '/api/server');
}

export function isRefusal(value: unknown): value is Refusal {
  return (
    typeof value === 'object' && value !== null && 'code' in value && 'message' in value && 'ok' in value
  );
}

/** Never throws: a server that cannot be reached is the refusal `unavailable`. */
async function request<T>(server: string, path: string, init?: RequestInit): Promise<Fetched<T>> {
  // Only the wait for an answer is limited: a long transcript may take its time over a slow link.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(server + path, { ...init, signal: patience.signal }).catch(() => null);
  clearTimeout(timer);
  if (response === null) {
    return refuse('unavailable', `${server} cannot be reached. Check the address and your connection.`);
  }
  const body: unknown = await response.json().catch(() => null);
  if (isRefusal(body)) return body;
  if (response.ok && body !== null) return { ok: true, value: body as T };
  return refuse(
    'unavailable',
    `${server} did not answer as a Throwdown server does (status ${response.status}).`,
  );
}
