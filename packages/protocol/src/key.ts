export function isKey(text: string): boolean {
  return /^[\w-]{16,64}$/.test(text);
}
