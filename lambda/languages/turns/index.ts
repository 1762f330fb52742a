import { lazy } from '../../lazy.ts';
import { phrasesOf, type Translated } from '../catalogue.ts';
import type { TurnLines } from './en.ts';

export const TURN_LINES: Translated<TurnLines> = {
  en: lazy(() => import('./en.ts')),
  de: lazy(() => import('./de.ts')),
  es: lazy(() => import('./es.ts')),
  fr: lazy(() => import('./fr.ts')),
  pt: lazy(() => import('./pt.ts')),
};

export const sayOfTurns = phrasesOf(TURN_LINES);
