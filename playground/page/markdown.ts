import { parse } from 'discord-markdown-parser';
import { cardOfEmoji } from '../../lambda/discord/card-emojis.ts';
import { known, serverTime, you } from './connection.ts';
import { type Child, el } from './dom.ts';

type Token = ReturnType<typeof parse>[number];

const WRAPPERS: Record<string, keyof HTMLElementTagNameMap> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  blockQuote: 'blockquote',
  subtext: 'small',
  inlineCode: 'code',
  codeBlock: 'pre',
};
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;
/** Each unit, its length in seconds, and the shortest time that is given in it. */
const UNITS = [
  ['day', 86_400, 84_600],
  ['hour', 3600, 3570],
  ['minute', 60, 60],
] as const;

/** Discord's markdown as page elements. */
export function markdown(text: string | null | undefined): Child[] {
  return drawAll(parse(text ?? '', 'extended'));
}

/** Brings every relative time on the page up to date. */
export function tickTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = relative(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

function drawAll(tokens: Token[]): Child[] {
  // A code block ends its own line.
  return tokens.flatMap((token, place) =>
    token.type === 'br' && tokens[place - 1]?.type === 'codeBlock' ? [] : draw(token),
  );
}

function draw(token: Token): Child[] {
  const inner = Array.isArray(token.content) ? drawAll(token.content) : [token.content ?? ''];
  const wrapper = WRAPPERS[token.type];
  if (wrapper) return [el(wrapper, {}, ...inner)];
  switch (token.type) {
    case 'br':
    case 'newline':
      return ['\n'];
    case 'heading':
      return [el('div', { className: `heading level-${token.level}` }, ...inner)];
    case 'twemoji':
      return [unicodeEmoji(token.name)];
    case 'emoji':
      return [emoji(token.name)];
    case 'user':
      return [mention(`@${known.members.find(({ id }) => id === token.id)?.name ?? token.id}`)];
    case 'slashCommand':
      return [mention(`/${token.fullName ?? token.name}`)];
    case 'everyone':
    case 'here':
      return [`@${token.type}`];
    case 'timestamp':
      return [timestamp(new Date(token.timestamp * 1000), token.format)];
    case 'url':
    case 'autolink':
    case 'link':
      return link(token.target, inner);
    default:
      return inner;
  }
}

export function emoji(name: string): Child {
  const card = cardOfEmoji(name);
  if (!card) return `:${name}:`;
  return el('img', {
    className: 'emoji',
    src: `/cards/${card.code}.png`,
    alt: `${card.rank} of ${card.suit}`,
  });
}

export function unicodeEmoji(character: string): Child {
  return el('span', { className: 'emoji' }, character);
}

function mention(text: string): Child {
  return el('span', { className: 'mention' }, text);
}

/** A link to a message stays on this page. Any other is left as text, so that nothing leads to the internet. */
function link(target: string, inner: Child[]): Child[] {
  const messageId = MESSAGE_LINK.exec(target)?.[1];
  if (!messageId) return inner;
  const label = inner.join('') === target ? ['#snapwar › 💬'] : inner;
  return [el('a', { className: 'mention', href: `#message-${messageId}` }, ...label)];
}

function timestamp(date: Date, format: string | undefined): Child {
  if (format !== 'R') return el('time', {}, date.toLocaleString(you()?.locale));
  return el(
    'time',
    { className: 'relative', dateTime: date.toJSON(), ariaLive: 'off' },
    relative(date.getTime()),
  );
}

function relative(time: number): string {
  const seconds = Math.round((time - serverTime()) / 1000) || 0;
  const [unit, size] = UNITS.find(([, , from]) => Math.abs(seconds) >= from) ?? ['second', 1];
  // `auto` words zero as "now", but would also turn "in 1 day" into "tomorrow", which may be untrue.
  const format = new Intl.RelativeTimeFormat(you()?.locale, { numeric: seconds === 0 ? 'auto' : 'always' });
  return format.format(Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit);
}
