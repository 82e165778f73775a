import type { IncomingMessage } from 'node:http';

/** Which pages may open a socket or call the API. */
export interface Origins {
  /** The origins besides the server's own that the host has allowed. */
  others: string[];
  allows(request: IncomingMessage): boolean;
}

export function allowedOrigins(
  others: readonly string[],
  publicUrl: string | null,
  trustProxy: number,
): Origins {
  const named = publicUrl === null ? [...others] : [...others, new URL(publicUrl).origin];
  return {
    others: named,
    allows({ headers }) {
      // Only browsers send an origin, and only they can be made to connect against their user's will.
      if (headers.origin === undefined || named.includes(headers.origin)) return true;
      const forwarded =
        trustProxy > 0 ? headers['x-forwarded-host']?.toString().split(',')[0]?.trim() : undefined;
      const host = URL.canParse(headers.origin) ? new URL(headers.origin).host : '';
      return host !== '' && [headers.host, forwarded].some((own) => own?.toLowerCase() === host);
    },
  };
}
