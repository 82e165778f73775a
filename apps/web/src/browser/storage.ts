const PREFIX = 'throwdown:';

/** What `remember` was given, in this tab or another. Anybody can edit storage, so the caller checks it. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return recallInTab(name);
  }
}

/** Keeps a value for all of this browser's tabs. False if storage is blocked or full, and only this tab has it. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    rememberInTab(name, value);
    return false;
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    rememberInTab(name, undefined);
  }
}

/** The rest of each remembered name that begins with `start`. */
export function namesAfter(start: string): string[] {
  try {
    const whole = PREFIX + start;
    return Object.keys(localStorage).flatMap((name) =>
      name.startsWith(whole) ? name.slice(whole.length) : [],
    );
  } catch {
    return [];
  }
}

/** The tab's history entry survives a reload, even where all storage is blocked. */
export function rememberInTab(name: string, value: unknown): void {
  history.replaceState({ ...tabState(), [name]: value }, '');
}

export function recallInTab(name: string): unknown {
  return tabState()?.[name];
}

function tabState(): Record<string, unknown> | null {
  return history.state as Record<string, unknown> | null;
}
