const sessions = new WeakMap();

/** Sends a command of Chromium's DevTools protocol, over the page's one session. */
export async function sendToDevTools(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return (await sessions.get(page)).send(method, parameters);
}
