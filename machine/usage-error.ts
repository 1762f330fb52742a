import { quoted } from '../core/text/wording.ts';

/** Something wrong with what was typed or named on the command line. It exits with code 2. */
export class UsageError extends Error {}

export const WHERE_A_SERVER_ID_IS = 'turn on Developer Mode, right-click the server, Copy Server ID';

interface Range {
  min: number;
  max: number;
}

export function isWithin(text: string, { min, max }: Range): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max;
}

export function wholeNumber(name: string, text: string, range: Range, hint: string = ''): number {
  if (isWithin(text, range)) return Number(text);
  throw new UsageError(
    `${name} must be a whole number from ${range.min} to ${range.max}, not ${quoted(text)}${hint}`,
  );
}
