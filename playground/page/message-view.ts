import type { Embed, Row } from '../../standin/message-rules.ts';
import { type Attachment, labelOf, type Message } from '../../standin/shapes.ts';
import { known, send } from './connection.ts';
import { type Child, el } from './dom.ts';
import { jumpTo, linkedMessageId } from './links.ts';
import { emoji, markdown, unicodeEmoji } from './markdown.ts';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];
/** `Snap!`, `¡Snap!` and `Snap !`: the label in each language. */
const SHOUT_LABEL = /^¡?Snap\s?!$/;

type Item = Row['components'][number];

/** One message on the page. */
export class MessageView {
  readonly element: HTMLElement;
  /** What the page itself has to say about the message, under its buttons. */
  readonly hint = el('p', { className: 'hint' });
  private readonly body = el('div', { className: 'body' });
  private readonly rows = el('div', { className: 'rows' });
  private isLocked = false;

  constructor(public message: Message) {
    const { id, author, timestamp, privateTo } = message;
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
        el('span', { className: 'cause', title: timeOfDay(timestamp) }, ...origin(message)),
      ),
      this.body,
      this.rows,
      this.hint,
      privateTo ? el('div', { className: 'only-you' }, 'Only you can see this · ', dismiss) : '',
    );
    if (answersYou(message)) this.noteUse();
  }

  show(message: Message): void {
    this.message = message;
    const { timestamp, edited_timestamp: edited, privateTo } = message;
    this.element.dataset.changed = edited ?? timestamp;
    // The new message of a public board that is moving has no cards until its first edit.
    this.element.dataset.drawnAt = String(edited || privateTo ? Date.parse(edited ?? timestamp) : 0);
    this.hint.textContent = '';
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

  /**
   * As in Discord, a pending press locks every button of its message, through any new frames. They are not
   * `disabled`, since that would take the keyboard's focus away.
   */
  setLocked(isLocked: boolean): void {
    this.isLocked = isLocked;
    for (const button of this.rows.querySelectorAll('button')) this.drawLock(button);
  }

  private drawLock(button: HTMLButtonElement): void {
    button.ariaDisabled = this.isLocked ? 'true' : null;
  }

  private drawButton(button: HTMLButtonElement, item: Item): void {
    if (item.type !== 2) return;
    const customId = item.custom_id ?? '';
    const label = labelOf(item);
    const icon = item.emoji ? (item.emoji.id ? emoji(item.emoji.name) : unicodeEmoji(item.emoji.name)) : '';
    button.className = `${STYLES[item.style]} ${SHOUT_LABEL.test(label) ? 'shout' : ''}`;
    button.dataset.game = customId.split(':')[1];
    button.disabled = Boolean(item.disabled);
    button.ariaLabel = item.label && item.label !== label ? label : null;
    button.replaceChildren(
      icon,
      item.label ? el('span', { className: 'label' }, item.label) : '',
      item.url ? '↗' : '',
    );
    const linked = linkedMessageId(item.url ?? '');
    button.title = item.url && !linked ? `The playground does not open ${item.url}` : '';
    button.onclick = () => (item.url ? linked && jumpTo(linked) : this.press(button, customId));
    this.drawLock(button);
  }

  private press(button: HTMLButtonElement, customId: string): void {
    if (this.isLocked || !send({ type: 'press', messageId: this.message.id, customId })) return;
    this.setLocked(true);
    this.noteUse();
    // The bot acknowledges a shout in silence, and too soon for the lock to be seen, so the button flashes.
    button.animate({ boxShadow: ['0 0 0 0 #949cf7', '0 0 0 12px transparent'] }, 400);
  }

  private noteUse(): void {
    this.element.dataset.usedAt = String(performance.now());
  }
}

/** Whether it is the first response to a command or a press of yours, or a follow-up for you alone. */
export function answersYou(message: Message): boolean {
  return message.privateTo !== undefined || promptOf(message)?.user.id === known.youId;
}

/** The command or press to which this is the first response, if it is one. */
function promptOf({ interaction_metadata: cause }: Message): Message['interaction_metadata'] | undefined {
  return cause?.original_response_message_id ? undefined : cause;
}

/** Who asked for the message, or else when it came. */
function origin(message: Message): Child[] {
  const prompt = promptOf(message);
  if (!prompt)
    return [new Date(message.timestamp).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })];
  const action = prompt.name
    ? ['used ', el('span', { className: 'mention' }, `/${prompt.name}`)]
    : ['pressed a button'];
  return [el('bdi', {}, prompt.user.global_name ?? ''), ' ', ...action];
}

function actionOf(item: Item): string {
  return item.custom_id?.split(':')[0] ?? '';
}

/**
 * Redraws a list of elements. One that keeps its action is reused, so that a new frame does not interrupt a
 * click or take the focus. Any other is replaced, so that a click begun on Snap! cannot end on Rematch.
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
    ...(fields ?? []).map(({ name, value, inline }) =>
      el('div', { className: inline ? 'inline' : '' }, text('name', name), text('value', value)),
    ),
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
