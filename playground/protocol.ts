// What the page and its server share: the events between them, and the rules for a name.
import type { Message } from '../standin/shapes.ts';

export const LANGUAGES = {
  'en-US': 'English',
  'es-ES': 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
} as const;

export type Locale = keyof typeof LANGUAGES;

const HOUR_MS = 3_600_000;

/** How far a tab can move the clock at once. */
export const CLOCK_STEPS = {
  '1 hour': HOUR_MS,
  '6 hours': 6 * HOUR_MS,
  '12 hours': 12 * HOUR_MS,
  '1 day': 24 * HOUR_MS,
  '7 days': 7 * 24 * HOUR_MS,
};

const MAX_NAME_LENGTH = 32;

export interface Member {
  id: string;
  name: string;
  locale?: Locale;
  bot?: boolean;
  /** What they may do in the server, in words. */
  role?: string;
  isHere: boolean;
  /** The ids of the messages that pinged them and that they have not seen, oldest first. */
  unseenPings: string[];
}

/** Something that the command box offers. */
export interface Suggestion {
  label: string;
  hint: string;
  /** The whole line, once this is chosen. */
  text: string;
}

/** What the playground reads of a command, a subcommand or an option in Discord's JSON. */
export interface Definition {
  type?: number;
  name: string;
  description: string;
  description_localizations?: Partial<Record<string, string | null>> | null;
  options?: readonly Definition[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: readonly { name: string; value: string | number }[];
  min_value?: number;
  max_value?: number;
}

export type FromTab =
  | { type: 'command'; text: string }
  | { type: 'autocomplete'; text: string }
  | { type: 'press'; messageId: string; customId: string }
  | { type: 'dismiss'; messageId: string }
  /** A message that pinged this person has been on their screen. */
  | { type: 'seen'; messageId: string }
  | { type: 'moveClock'; ms: number }
  | { type: 'profile'; name: string; locale: Locale };

export type ToTab =
  | {
      type: 'hello';
      you: string;
      members: Member[];
      crowd: number;
      commands: readonly Definition[];
      messages: Message[];
    }
  | { type: 'members'; members: Member[] }
  | { type: 'message'; message: Message }
  | { type: 'deleted'; messageId: string }
  | { type: 'clock'; isMoving: boolean }
  /** What the bot offers for the line `typed`. */
  | { type: 'suggestions'; typed: string; suggestions: Suggestion[] }
  /** A press has been answered, or has failed, so its message's buttons unlock. */
  | { type: 'pressEnded'; messageId: string }
  /** `typed` is the command at fault, handed back to be put right. */
  | { type: 'problem'; text: string; typed?: string };

export function tidyName(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^[@ ]+| $/g, '');
}

/** No two people may share a name, because `@name` is how a command picks someone. */
export function nameProblem(name: string, others: { name: string }[]): string | undefined {
  if (name === '' || name.length > MAX_NAME_LENGTH)
    return `A name is 1 to ${MAX_NAME_LENGTH} characters long.`;
  const isTaken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken ? `Someone else is called ${name}. Choose another name.` : undefined;
}
