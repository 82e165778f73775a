/** The tag of the language that the server has chosen. It is read once, since a browser that translates changes it. */
export const language = document.documentElement.lang;

/** The server answers `?lang=` in that language, and remembers it in a cookie. */
export function switchLanguage(tag: string): void {
  // A reload, unlike a link, keeps what the tab has stored in its history entry.
  setAddressLanguage(tag);
  location.reload();
}

/** Takes `?lang=` out of the address, so that whoever is sent it keeps their own. Without cookies it has to stay. */
export function tidyAddress(): void {
  if (navigator.cookieEnabled && location.search.includes('lang=')) setAddressLanguage(null);
}

function setAddressLanguage(tag: string | null): void {
  const address = new URL(location.href);
  const others = address.search
    .slice(1)
    .split('&')
    .filter((part) => part && !part.startsWith('lang='));
  address.search = [...others, ...(tag === null ? [] : [`lang=${tag}`])].join('&');
  history.replaceState(history.state, '', address);
}
