import { phrasesOf } from '../../../discord/languages/catalogue.ts';
import type { Translated } from '../../../game-kind.ts';
import { lazy } from '../../../lazy.ts';
import type { DailyLines } from './en.ts';

export const LINES: Translated<DailyLines> = {
  en: lazy(() => import('./en.ts')),
  de: lazy(() => import('./de.ts')),
  es: lazy(() => import('./es.ts')),
  fr: lazy(() => import('./fr.ts')),
  pt: lazy(() => import('./pt.ts')),
};

export const say = phrasesOf(LINES);
