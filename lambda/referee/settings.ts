import type { Calendar } from '../calendar.ts';

/** What a server may choose. A language is one of Discord's locale codes. */
export const SETTINGS = {
  language: ['en-US', 'de', 'es-ES', 'es-419', 'fr', 'pt-BR'],
  pace: ['fast', 'normal', 'relaxed'],
  cards: ['pictures', 'text'],
} as const;

export type SettingName = keyof typeof SETTINGS;

/** One that is absent has its default. */
export type Settings = { [Name in SettingName]?: (typeof SETTINGS)[Name][number] } & { calendar?: Calendar };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
