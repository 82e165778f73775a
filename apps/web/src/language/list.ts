/** The build writes this. */
declare const LANGUAGE_NAMES: [tag: string, name: string][];

/** Each language's tag, and its name in itself. */
export const languages = LANGUAGE_NAMES;
