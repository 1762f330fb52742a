import { lazy, phrasesOf, type Translated } from '../../../door/index.ts';
import type { DailyLines } from './en.ts';

export const LINES: Translated<DailyLines> = {
  en: lazy(() => import('./en.ts')),
  de: lazy(() => import('./de.ts')),
  es: lazy(() => import('./es.ts')),
  fr: lazy(() => import('./fr.ts')),
  pt: lazy(() => import('./pt.ts')),
};

export const say = phrasesOf(LINES);
