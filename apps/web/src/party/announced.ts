import { untrack } from 'svelte';
import { announcements } from '../browser/announcements.svelte.ts';

/** An attachment that tells a screen reader an element's text, when it appears and whenever it changes. */
export function announced(element: HTMLElement): () => void {
  let said = '';
  const say = (): void => {
    const text = element.innerText.replace(/\s+/g, ' ').trim();
    if (text !== said && text !== '') announcements.say(text);
    said = text;
  };
  const observer = new MutationObserver(say);
  observer.observe(element, { childList: true, characterData: true, subtree: true });
  untrack(say);
  return () => observer.disconnect();
}
