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
  /** `typed` is the command at fault, handed back to be put right. */
  | { type: 'problem'; text: string; typed?: string };
