import type { MessageBody } from './message-rules.ts';
import type { Place } from './shapes.ts';

/** Every server's keyword filter. It is taken to read embeds too, which is the harder case for a bot. */
export class AutoMod {
  /** Matched anywhere in a text, in either case. */
  readonly words = new Set<string>();

  blocks({ guild }: Place, { content, embeds }: MessageBody): boolean {
    if (!guild || this.words.size === 0) return false;
    const texts = (embeds ?? []).flatMap(({ title, description, author, footer, fields }) => [
      ...[title, description, author?.name, footer?.text],
      ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    ]);
    // Markdown's escapes hide nothing from it.
    const said = [content, ...texts].join('\n').replaceAll('\\', '').toLowerCase();
    return [...this.words].some((word) => said.includes(word.toLowerCase()));
  }
}
