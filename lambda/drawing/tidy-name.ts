import { plainText } from '../../core/text/plain-text.ts';

/** Most names need no tidying, and compiling the Unicode classes would slow a cold start. */
const PLAIN = /^[!-~]+( [!-~]+)*$|^$/;
/** Unicode calls these letters or symbols, but they draw nothing. */
const BLANKS = /[\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** Joiners, variation selectors and tags are spared, since they shape the letters and emojis that they follow. */
const INVISIBLE = /(?!\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const FOLLOWS_NOTHING = /(^| )[\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
const READABLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name with nothing in it that cannot be seen. It is empty unless it has a letter, a digit or a sign. */
export function tidyName(name: string): string {
  if (PLAIN.test(name)) return name;
  const shown = plainText(name.replace(BLANKS, ' ').replace(INVISIBLE, ''))
    .replace(FOLLOWS_NOTHING, '$1')
    .replace(/([\u200c\u200d])[\u200c\u200d]+/g, '$1')
    // A tower of accents would spill over the lines around it.
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  return READABLE.test(shown) ? plainText(shown) : '';
}
