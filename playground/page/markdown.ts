import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { cardOfEmoji } from '../../lambda/drawing/card-emojis.ts';
import { known } from './connection.ts';
import { type Child, el } from './dom.ts';
import { jumpTo, linkedMessageId } from './links.ts';
import { TIMESTAMP, timestamp } from './timestamps.ts';

type Rules = Parameters<typeof SimpleMarkdown.parserFor>[0];

// The library's own pattern lacks the styles s and S.
const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  timestamp: {
    ...(rulesExtended.timestamp as Rules[string]),
    match: (source: string) => TIMESTAMP.exec(source),
  },
});

type Token = ReturnType<typeof parse>[number];

const CHANNEL = '#snapwar';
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

/** Discord's markdown as page elements. */
export function markdown(text: string | null | undefined): Child[] {
  return drawAll(parse(text ?? '', { inline: true }));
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
    case 'channel':
      return [mention(CHANNEL)];
    case 'role':
      return [mention('@role')];
    case 'slashCommand':
      return [mention(`/${token.fullName ?? token.name}`)];
    case 'everyone':
    case 'here':
      return [`@${token.type}`];
    case 'timestamp':
      return [timestamp(Number(token.timestamp), token.format)];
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

/** A link to anything but a message is left as text. */
function link(target: string, inner: Child[]): Child[] {
  const messageId = linkedMessageId(target);
  if (!messageId) return inner;
  const label = inner.join('') === target ? [`${CHANNEL} › 💬`] : inner;
  const anchor = el('a', { className: 'mention', href: `#message-${messageId}` }, ...label);
  anchor.onclick = (event) => {
    event.preventDefault();
    jumpTo(messageId);
  };
  return [anchor];
}
