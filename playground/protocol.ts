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

/** The close code for a tab that finds every person taken. */
export const NO_ROOM = 4000;

const MAX_NAME_LENGTH = 32;

export interface Member {
  id: string;
  name: string;
  locale?: Locale;
  bot?: boolean;
  isHere: boolean;
}

/** What the playground reads of a command, a subcommand or an option in Discord's JSON. */
export interface Definition {
  type?: number;
  name: string;
  description: string;
  description_localizations?: Partial<Record<string, string | null>> | null;
  options?: readonly Definition[];
  required?: boolean;
  choices?: readonly { name: string; value: string | number }[];
  min_value?: number;
  max_value?: number;
}

export type FromTab =
  | { type: 'command'; text: string }
  | { type: 'press'; messageId: string; customId: string }
  | { type: 'dismiss'; messageId: string }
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
