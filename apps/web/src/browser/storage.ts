const PREFIX = 'throwdown:';

/** What `remember` was given, in this tab or another. Anybody can edit storage, so the caller checks it. */
export function recall(name: string): unknown {
  try {
    // Where storage is full, the tab has a newer value than storage does.
    return recallInTab(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** Keeps a value for all of this browser's tabs. False if storage is blocked or full, and only this tab has it. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    rememberInTab(name, undefined);
    return true;
  } catch {
    rememberInTab(name, value);
    return false;
  }
}

export function forget(name: string): void {
  rememberInTab(name, undefined);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is blocked, and never had it.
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
  if (value === undefined && recallInTab(name) === undefined) return;
  try {
    history.replaceState({ ...tabState(), [name]: value }, '');
  } catch {
    // Safari refuses more than 100 changes to the history in 10 s. The next change stores the whole value again.
  }
}

export function recallInTab(name: string): unknown {
  return tabState()?.[name];
}

function tabState(): Record<string, unknown> | null {
  return history.state as Record<string, unknown> | null;
}
