/** Controls, line separators, direction overrides and half characters: none is text, and all can disturb a layout. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Someone's text as one harmless line. */
export function plainText(text: string): string {
  return text.replace(/\s+/gu, ' ').replace(NOT_TEXT, '').trim();
}

/** JSON that is safe to print: `JSON.stringify` alone lets some controls through. */
export function plainJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(NOT_TEXT, escaped);
}
