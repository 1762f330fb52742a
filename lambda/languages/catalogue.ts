import { lazy } from '../lazy.ts';
import type { Lines } from './en.ts';

/** A line that is put into words once its reader's locale is known. `phrasesOf` makes them. */
export type Phrase = (locale: string) => Promise<string>;
export type Translated<Own> = Record<'en' | 'de' | 'es' | 'fr' | 'pt', () => Promise<{ lines: Own }>>;

/** By Discord's locale code. Any other locale gets English. */
export const LANGUAGES: ReadonlyMap<string, keyof Translated<Lines>> = new Map([
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['pt-BR', 'pt'],
  ['fr', 'fr'],
  ['de', 'de'],
]);

export const LINES: Translated<Lines> = {
  en: lazy(() => import('./en.ts')),
  de: lazy(() => import('./de.ts')),
  es: lazy(() => import('./es.ts')),
  fr: lazy(() => import('./fr.ts')),
  pt: lazy(() => import('./pt.ts')),
};

export async function linesIn<Own>(translated: Translated<Own>, locale: string): Promise<Own> {
  return (await translated[LANGUAGES.get(locale) ?? 'en']()).lines;
}

/** Gives a way to name a line before its language is known, as in `say(({ refusals }) => refusals.over)`. */
export function phrasesOf<Own>(translated: Translated<Own>): (line: (lines: Own) => string) => Phrase {
  return (line) => async (locale) => line(await linesIn(translated, locale));
}

export const say = phrasesOf(LINES);
