import { phrasesOf, type Translated } from '../../languages/catalogue.ts';
import { lazy } from '../../lazy.ts';
import type { PostLines } from './en.ts';

export const LINES: Translated<PostLines> = {
  en: lazy(() => import('./en.ts')),
  de: lazy(() => import('./de.ts')),
  es: lazy(() => import('./es.ts')),
  fr: lazy(() => import('./fr.ts')),
  pt: lazy(() => import('./pt.ts')),
};

export const say = phrasesOf(LINES);
