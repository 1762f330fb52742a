// A link to a message stays on this page. No other link leads anywhere, so that nothing reaches the internet.
import { showProblem } from './command-box.ts';
import { bringIntoView } from './scrolling.ts';

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;
const FLASH_MS = 2000;

export function linkedMessageId(url: string): string | undefined {
  return MESSAGE_LINK.exec(url)?.[1];
}

export function jumpTo(messageId: string): void {
  const message = document.getElementById(`message-${messageId}`);
  if (message) {
    bringIntoView(message);
    message.animate([{ background: 'var(--tint)', offset: 0 }], FLASH_MS);
  } else showProblem('That message is gone, or is someone else’s private reply.', undefined);
}
