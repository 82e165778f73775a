// All that a phone needs once it has joined, so that one import loads it and Join does not wait for it.
export { default as Playing } from './Playing.svelte';
export { default as Tools } from './Tools.svelte';
