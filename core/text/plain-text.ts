/** Controls, line separators, direction overrides and half characters: none is text, and all can disturb a layout. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const BRAILLE_BLANK = '\u2800';

/** Someone's text as one harmless line. */
export function plainText(text: string): string {
  return text.replace(/\s+/gu, ' ').replace(NOT_TEXT, '').trim();
}

/** Two names read as one if their keys are equal. A name with nothing to see has an empty key. */
export function nameKey(name: string): string {
  // What is invisible goes first, since it would keep an accent from joining its letter.
  const visible = plainText(name.replace(INVISIBLE, '').replaceAll(BRAILLE_BLANK, ' '));
  return plainText(visible.normalize('NFKC'));
}

/** JSON that is safe to print: `JSON.stringify` alone lets some controls through. */
export function plainJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(NOT_TEXT, escaped);
}
