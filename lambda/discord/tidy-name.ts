import { plainText } from '../../core/text/plain-text.ts';

/** Most names need no tidying, and compiling the Unicode classes would slow a cold start. */
const PLAIN = /^[!-~]+( [!-~]+)*$|^$/;

/** A name with nothing in it that cannot be seen. It is empty if nothing can. */
export function tidyName(name: string): string {
  if (PLAIN.test(name)) return name;
  const shown = name
    .replaceAll('\u2800', ' ')
    // Joiners, variation selectors and tags shape the letters and emojis that they follow.
    .replace(
      /(?!\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}|[\ufff9-\ufffb]/gu,
      '',
    )
    .replace(/(^|\s)[\p{M}\p{Default_Ignorable_Code_Point}]+/gu, '$1')
    .replace(/([\u200c\u200d])[\u200c\u200d]+/g, '$1')
    // A tower of accents would spill over the lines around it.
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  return plainText(shown);
}
