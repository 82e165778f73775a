// All that a room with a bot needs, so that one import loads it.
export { BotRoom } from './bot-room.svelte.ts';
export { default as Screen } from './BotScreen.svelte';
