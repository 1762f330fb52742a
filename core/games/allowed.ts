/** A range of whole numbers, or a list of words. */
export type Allowed = { readonly min: number; readonly max: number } | readonly string[];

export function isAllowed(allowed: Allowed, value: unknown): boolean {
  if (!('min' in allowed)) return allowed.includes(value as string);
  return Number.isInteger(value) && Number(value) >= allowed.min && Number(value) <= allowed.max;
}
