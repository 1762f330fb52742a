/** Controls, line separators, direction overrides and half characters: none is text, and all can disturb a layout. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Someone's text as one harmless line. */
export function plainText(text: string): string {
  return text.replace(/\s+/gu, ' ').replace(NOT_TEXT, '').trim();
}
