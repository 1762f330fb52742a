import * as v from 'valibot';
import { ApiError } from './api-error.ts';

const LINK_STYLE = 5;

// Every object is strict. Discord drops a misspelt key in silence, which would hide the mistake.
const text = (max: number) => v.pipe(v.string(), v.trim(), v.maxLength(max));
const filledText = (max: number) => v.pipe(text(max), v.nonEmpty('must not be empty'));
const list = <Item extends v.GenericSchema>(item: Item, max: number) =>
  v.pipe(v.array(item), v.maxLength(max));
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const url = v.pipe(v.string(), v.url(), v.maxLength(2048));
const id = v.pipe(v.string(), v.regex(/^\d{1,20}$/));
const customId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const componentId = v.nullish(whole(0, 2 ** 31 - 1));

const embed = v.pipe(
  v.strictObject({
    type: v.nullish(v.literal('rich'), 'rich'),
    title: v.nullish(text(256)),
    description: v.nullish(text(4096)),
    url: v.nullish(url),
    color: v.nullish(whole(0, 0xffffff)),
    timestamp: v.nullish(v.pipe(v.string(), v.isoTimestamp())),
    author: v.nullish(
      v.strictObject({ name: filledText(256), url: v.nullish(url), icon_url: v.nullish(url) }),
    ),
    footer: v.nullish(v.strictObject({ text: filledText(2048), icon_url: v.nullish(url) })),
    image: v.nullish(v.strictObject({ url })),
    thumbnail: v.nullish(v.strictObject({ url })),
    fields: v.nullish(
      list(
        v.strictObject({
          name: filledText(256),
          value: filledText(1024),
          inline: v.nullish(v.boolean(), false),
        }),
        25,
      ),
    ),
  }),
  v.check((embed) => textLength(embed) > 0 || Boolean(embed.image ?? embed.thumbnail), 'must not be empty'),
);

const button = v.pipe(
  v.strictObject({
    type: v.literal(2),
    id: componentId,
    style: whole(1, LINK_STYLE),
    label: v.nullish(text(80)),
    emoji: v.nullish(
      v.strictObject({ id: v.nullish(id), name: filledText(32), animated: v.nullish(v.boolean()) }),
    ),
    custom_id: v.nullish(customId),
    url: v.nullish(v.pipe(url, v.maxLength(512))),
    disabled: v.nullish(v.boolean()),
  }),
  v.check(({ label, emoji }) => Boolean(label || emoji), 'a button needs a label or an emoji'),
  v.check(
    ({ style, url, custom_id }) => Boolean(style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    'a link button has a url alone, and any other a custom_id alone',
  ),
);

const select = v.looseObject({ type: v.picklist([3, 5, 6, 7, 8]), id: componentId, custom_id: customId });

const row = v.strictObject({
  type: v.literal(1),
  id: componentId,
  components: v.pipe(
    list(v.variant('type', [button, select]), 5),
    v.nonEmpty('must not be empty'),
    v.check((items) => items.length < 2 || items.every(({ type }) => type === 2), 'a select fills its row'),
  ),
});

const allowedMentions = v.pipe(
  v.strictObject({
    parse: v.nullish(v.array(v.picklist(['users', 'roles', 'everyone']))),
    users: v.nullish(list(id, 100)),
    roles: v.nullish(list(id, 100)),
    replied_user: v.nullish(v.boolean()),
  }),
  v.check(
    (allowed) =>
      !(['users', 'roles'] as const).some((kind) => allowed[kind] && allowed.parse?.includes(kind)),
    'a kind of mention is either parsed or listed, not both',
  ),
);

const attachment = v.strictObject({
  id: v.pipe(v.union([id, whole(0, 9)]), v.transform(String)),
  filename: v.nullish(filledText(1024)),
  description: v.nullish(text(1024)),
});

const messageBody = v.strictObject({
  content: v.nullish(text(2000)),
  embeds: v.nullish(
    v.pipe(
      list(embed, 10),
      v.check(
        (embeds) => embeds.reduce((sum, embed) => sum + textLength(embed), 0) <= 6000,
        'their texts total over 6000 characters',
      ),
    ),
  ),
  components: v.nullish(
    v.pipe(
      list(row, 5),
      v.check((rows) => {
        const ids = rows.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));
        return new Set(ids).size === ids.length;
      }, 'a custom_id is duplicated'),
    ),
  ),
  allowed_mentions: v.nullish(allowedMentions),
  attachments: v.nullish(list(attachment, 10)),
  flags: v.nullish(whole(0, 2 ** 31 - 1)),
  tts: v.nullish(v.boolean()),
});

const channelPost = v.strictObject({
  ...messageBody.entries,
  nonce: v.nullish(v.union([text(25), v.pipe(v.number(), v.integer())])),
  enforce_nonce: v.nullish(v.boolean()),
});

const firstResponse = v.strictObject({ type: v.picklist([4, 5, 6, 7]), data: v.nullish(messageBody, {}) });

const choice = v.strictObject({
  name: filledText(100),
  name_localizations: v.nullish(v.record(v.string(), filledText(100))),
  value: v.union([v.pipe(v.string(), v.maxLength(100)), v.number()]),
});

const autocompletion = v.strictObject({
  type: v.literal(8),
  data: v.strictObject({ choices: list(choice, 25) }),
});

export type Choice = v.InferOutput<typeof choice>;
export type Embed = v.InferOutput<typeof embed>;
export type Row = v.InferOutput<typeof row>;
export type MessageBody = v.InferOutput<typeof messageBody>;

export function parseMessageBody(payload: unknown): MessageBody {
  return parse(messageBody, payload);
}

export function parseChannelPost(payload: unknown): v.InferOutput<typeof channelPost> {
  return parse(channelPost, payload);
}

export function parseFirstResponse(payload: unknown): v.InferOutput<typeof firstResponse> {
  return parse(firstResponse, payload);
}

export function parseChoices(payload: unknown): Choice[] {
  return parse(autocompletion, payload).data.choices;
}

function parse<Schema extends v.GenericSchema>(schema: Schema, payload: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, payload);
  if (result.success) return result.output;
  const problems = result.issues.map((issue) => ({
    path: v.getDotPath(issue) ?? '',
    message: issue.message,
  }));
  throw new ApiError('invalidBody', problems);
}

interface EmbedTexts {
  title?: string | null;
  description?: string | null;
  author?: { name: string } | null;
  footer?: { text: string } | null;
  fields?: { name: string; value: string }[] | null;
}

function textLength({ title, description, author, footer, fields }: EmbedTexts): number {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...fieldTexts].join('').length;
}
