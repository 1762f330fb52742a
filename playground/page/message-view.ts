import type { Embed, Row } from '../../standin/message-rules.ts';
import type { Attachment, Message } from '../../standin/shapes.ts';
import { known, send } from './connection.ts';
import { type Child, el } from './dom.ts';
import { emoji, markdown } from './markdown.ts';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];
/** The Snap! button's id begins with one of these: at a table, and in a party. */
const SHOUTS = ['snap', 'shout'];

type Item = Row['components'][number];

/** One message on the page. */
export class MessageView {
  readonly element: HTMLElement;
  private readonly body = el('div', { className: 'body' });
  private readonly rows = el('div', { className: 'rows' });

  constructor(public message: Message) {
    const { id, author, timestamp, privateTo, interaction_metadata: cause } = message;
    const action = cause.name
      ? ['used ', el('span', { className: 'mention' }, `/${cause.name}`)]
      : ['pressed a button'];
    const dismiss = el('button', { onclick: () => send({ type: 'dismiss', messageId: id }) }, 'Dismiss');
    this.element = el(
      'article',
      { id: `message-${id}`, className: privateTo ? 'private' : 'public' },
      el('img', { className: 'avatar', src: '/cards/AH.png', alt: '' }),
      el(
        'div',
        { className: 'byline' },
        el('b', {}, author.username),
        el('span', { className: 'tag' }, 'APP'),
        el(
          'span',
          { className: 'cause', title: timeOfDay(timestamp) },
          el('bdi', {}, cause.user.global_name ?? ''),
          ' ',
          ...action,
        ),
      ),
      this.body,
      this.rows,
      privateTo ? el('div', { className: 'only-you' }, 'Only you can see this · ', dismiss) : '',
    );
  }

  show(message: Message): void {
    this.message = message;
    this.element.dataset.editedAt = String(Date.parse(message.edited_timestamp ?? '') || 0);
    this.element.classList.toggle(
      'pings-you',
      message.mentions.some(({ id }) => id === known.youId),
    );
    this.body.replaceChildren(
      text('content', message.content),
      ...message.embeds.map(drawEmbed),
      ...message.attachments.map(drawAttachment),
    );
    reuse(
      this.rows,
      message.components,
      () => 'row',
      'div',
      (row, { components }) => {
        row.className = 'row';
        reuse(row, components, actionOf, 'button', (button, item) => this.drawButton(button, item));
      },
    );
  }

  private drawButton(button: HTMLButtonElement, item: Item): void {
    if (item.type !== 2) return;
    const customId = item.custom_id ?? '';
    const isShout = SHOUTS.includes(actionOf(item));
    const icon = item.emoji && (item.emoji.id ? emoji(item.emoji.name) : item.emoji.name);
    button.className = `${STYLES[item.style]} ${isShout ? 'shout' : ''}`;
    button.disabled = Boolean(item.disabled);
    button.replaceChildren(icon ?? '', icon && item.label ? ' ' : '', item.label ?? '');
    button.onclick = () => {
      if (!send({ type: 'press', messageId: this.message.id, customId })) return;
      // The bot acknowledges a shout in silence, so this flash is all that says it was heard.
      button.animate({ boxShadow: ['0 0 0 0 #949cf7', '0 0 0 12px transparent'] }, 400);
    };
  }
}

function actionOf(item: Item): string {
  return item.custom_id?.split(':')[0] ?? '';
}

/**
 * Keeps each element that still does the same thing, so that a new frame takes neither the focus nor a click
 * in progress. Any other is replaced, so that neither passes from Snap! to Rematch.
 */
function reuse<Drawn, Tag extends 'div' | 'button'>(
  parent: HTMLElement,
  items: Drawn[],
  action: (item: Drawn) => string,
  tag: Tag,
  draw: (element: HTMLElementTagNameMap[Tag], item: Drawn) => void,
): void {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  for (const [place, item] of items.entries()) {
    const old = parent.children[place] as HTMLElementTagNameMap[Tag] | undefined;
    const element = old?.dataset.action === action(item) ? old : el(tag);
    element.dataset.action = action(item);
    if (!old) parent.append(element);
    else if (element !== old) old.replaceWith(element);
    draw(element, item);
  }
}

function text(className: string, source: string | null | undefined): Child {
  return source ? el('div', { className }, ...markdown(source)) : '';
}

function drawEmbed({ author, title, description, fields, footer, timestamp, color }: Embed): HTMLElement {
  const lastLine = [footer?.text, timestamp && timeOfDay(timestamp)].filter(Boolean).join(' • ');
  const embed = el(
    'div',
    { className: 'embed' },
    author ? el('div', { className: 'name' }, author.name) : '',
    text('title', title),
    text('description', description),
    ...(fields ?? []).map(({ name, value }) => el('div', {}, text('name', name), text('value', value))),
    lastLine ? el('div', { className: 'footer' }, lastLine) : '',
  );
  if (color) embed.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return embed;
}

function timeOfDay(timestamp: string): string {
  return new Date(timestamp).toLocaleTimeString([], { timeStyle: 'short' });
}

function drawAttachment({ id, filename, size }: Attachment): HTMLElement {
  const link = el('a', { href: `/attachments/${id}`, download: filename }, filename);
  return el('div', { className: 'attachment' }, link, el('small', {}, `${(size / 1024).toFixed(1)} KB`));
}
