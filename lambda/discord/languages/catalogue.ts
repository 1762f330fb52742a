import { de } from './de.ts';
import { en, type Lines } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { ptBR } from './pt-br.ts';

/** By Discord's locale code. Any other locale gets English. */
export const TRANSLATIONS: ReadonlyMap<string, Lines> = new Map([
  ['es-ES', es],
  ['es-419', es],
  ['pt-BR', ptBR],
  ['fr', fr],
  ['de', de],
]);

export function linesFor(locale: string): Lines {
  return TRANSLATIONS.get(locale) ?? en;
}
