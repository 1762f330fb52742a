// A game shows its seed's fingerprint from the start, so that anyone can check afterwards that the deal was fixed.
import { FINGERPRINT_DIGITS, fingerprint } from '../../core/cards/random.ts';
import type { Lines } from '../languages/en.ts';
import { type Look, type Message, small } from './message.ts';

/** Adds what a game's first frame says: the fingerprint, and a hint for those who see no embeds. */
export function firstFrame({ lines }: Look<Lines>, seed: string, view: Message): Message {
  return { ...withFingerprint(lines, seed, view), content: small(lines.notices.previews) };
}

export function fingerprintFooter({ final }: Lines, seed: string): { text: string } {
  return { text: `${final.fingerprint} ${fingerprint(seed).slice(0, FINGERPRINT_DIGITS)}` };
}

export function withFingerprint(lines: Lines, seed: string, view: Message): Message {
  const footer = fingerprintFooter(lines, seed);
  return { ...view, embeds: view.embeds.map((embed) => ({ ...embed, footer })) };
}
