import { generateKeyPairSync, sign } from 'node:crypto';
import { snowflake } from '../../standin/ids.ts';
import { schemaErrors } from './openapi.ts';

const ROUTE =
  /^\/api\/v10\/(?:applications\/(@me|\d+)(?:\/guilds\/(\d+))?(?:\/(commands|emojis)(?:\/\d+)?)?|(users\/@me\/guilds|gateway\/bot))$/;
const ENTRY_POINT = 4;
// biome-ignore format: a plain list
const LOCALES = 'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko'.split(' ');

/** Discord's routes for one application and its bot token. */
export class DiscordApplication {
  keys = generateKeyPairSync('ed25519');
  token = `${'M'.repeat(26)}.abcdef.${'x'.repeat(38)}`;
  details = {
    id: '1300000000000000052',
    name: 'Snapwar',
    bot_public: true,
    verify_key: this.keys.publicKey.export({ type: 'spki', format: 'der' }).subarray(-32).toString('hex'),
    interactions_endpoint_url: null,
    integration_types_config: { 0: {} },
  };
  /** Under `global`, and under the id of each server that has the app. */
  commands = { global: [] };
  /** The servers whose install had the `bot` scope. */
  joined = [];
  gateway = undefined;
  emojis = [];
  /** Every request that was not a GET, as its method and last path segment. */
  writes = [];
  /** May answer a request in Discord's place. */
  intercept = (_request) => undefined;
  idsMade = 0;

  async rest(request) {
    const scripted = this.intercept(request);
    if (scripted) return scripted;
    if (!request.headers.get('user-agent')?.startsWith('DiscordBot (')) return refusal(403, 40333, 'Blocked');
    const url = new URL(request.url);
    const [route, id = '@me', guild = 'global', part = id, resource = part] = ROUTE.exec(url.pathname) ?? [];
    if (!route) return refusal(404, 0, '404: Not Found');
    if (request.headers.get('authorization') !== `Bot ${this.token}`)
      return refusal(401, 0, '401: Unauthorized');
    if (!['@me', this.details.id].includes(id) || !this.commands[guild])
      return refusal(403, 50001, 'Missing Access');

    const call = `${request.method} ${resource}`;
    if (request.method !== 'GET') this.writes.push(call);
    switch (call) {
      case 'GET @me':
        return Response.json(this.details);
      case 'GET users/@me/guilds':
        return Response.json(this.joined.map((id) => ({ id, name: 'A server' })));
      case 'GET gateway/bot':
        return Response.json(this.gateway.info());
      case 'PATCH @me':
        return this.edit(await request.json());
      case 'GET commands':
        return Response.json(
          url.searchParams.has('with_localizations')
            ? this.commands[guild]
            : unlocalized(this.commands[guild]),
        );
      case 'PUT commands':
        return this.register(guild, await request.json());
      case 'GET emojis':
        return Response.json({ items: this.emojis.toReversed() });
      case 'POST emojis':
        return this.addEmoji(await request.json());
      case 'PATCH emojis':
        return this.renameEmoji(url.pathname.split('/').at(-1), await request.json());
      default:
        return refusal(405, 0, '405: Method Not Allowed');
    }
  }

  async edit(changes) {
    // The schema has integers where Discord itself sends strings, and takes them.
    const asIntegers = (key, value) => (key === 'permissions' ? Number(value) : value);
    const errors = schemaErrors('ApplicationFormPartial', JSON.parse(JSON.stringify(changes, asIntegers)));
    const url = changes.interactions_endpoint_url;
    if (url && !(await this.isVerified(url))) errors.push('The endpoint url could not be verified.');
    if (!this.details.bot_public && JSON.stringify(changes).includes('oauth2_install_params')) {
      errors.push('A private application cannot have a default authorization link.');
    }
    return invalid(errors) ?? Response.json(Object.assign(this.details, changes));
  }

  /** An endpoint must answer a signed PING, and refuse one that another key signed. */
  async isVerified(url) {
    const ping = ({ privateKey }) => {
      const body = JSON.stringify({ type: 1, id: this.newId(), application_id: this.details.id, version: 1 });
      const timestamp = String(Math.floor(Date.now() / 1000));
      const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString('hex');
      const headers = {
        'content-type': 'application/json',
        'x-signature-ed25519': signature,
        'x-signature-timestamp': timestamp,
      };
      return fetch(url, { method: 'POST', headers, body, redirect: 'manual' });
    };
    try {
      const pong = await ping(this.keys);
      const isJson = pong.headers.get('content-type')?.startsWith('application/json');
      if (pong.status !== 200 || !isJson || (await pong.json()).type !== 1) return false;
      return (await ping(generateKeyPairSync('ed25519'))).status === 401;
    } catch {
      return false;
    }
  }

  register(guild, commands) {
    const hasEntryPoint = (list) => list.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(this.commands[guild]) && !hasEntryPoint(commands)) {
      return refusal(
        400,
        50240,
        "You cannot remove this app's Entry Point command in a bulk update operation.",
      );
    }
    const isOff = (type) => !(type in this.details.integration_types_config);
    const errors = commands.flatMap((command) => [
      ...schemaErrors('ApplicationCommandUpdateRequest', command),
      ...(command.integration_types?.some(isOff) ? ['an install type is not enabled'] : []),
      ...(guild !== 'global' && (command.contexts || command.integration_types) ? ['global fields'] : []),
      ...(textLength(command) > 8000 ? ['over 8000 characters'] : []),
    ]);
    const refused = invalid([...errors, ...levelErrors(commands)]);
    if (refused) return refused;
    const defaults = { type: 1, default_member_permissions: null, dm_permission: true, nsfw: false };
    this.commands[guild] = commands.map((command) => ({
      id: this.newId(),
      application_id: this.details.id,
      version: this.newId(),
      ...defaults,
      ...asStored(command),
    }));
    return Response.json(this.commands[guild]);
  }

  addEmoji({ name, image }) {
    const png = Buffer.from(/^data:image\/png;base64,(.+)$/.exec(image)?.[1] ?? '', 'base64');
    const isPicture = png.toString('latin1', 1, 4) === 'PNG' && png.length <= 256 * 1024;
    const isFree = this.isFreeName(name);
    if (!isPicture || !isFree)
      return invalid([isFree ? 'not a PNG of 256 KiB or less' : 'a bad or taken name']);
    this.emojis.push({ id: this.newId(), name, png: png.toString('base64') });
    return Response.json(this.emojis.at(-1), { status: 201 });
  }

  renameEmoji(id, { name }) {
    const emoji = this.emojis.find((one) => one.id === id);
    if (!emoji) return refusal(404, 10014, 'Unknown Emoji');
    if (!this.isFreeName(name)) return invalid(['a bad or taken name']);
    return Response.json(Object.assign(emoji, { name }));
  }

  isFreeName(name) {
    return /^\w{2,32}$/.test(name) && !this.emojis.some((emoji) => emoji.name === name);
  }

  newId() {
    return snowflake(Date.now(), this.idsMade++);
  }
}

export function rateLimited(seconds) {
  const body = { message: 'You are being rate limited.', retry_after: seconds, global: false };
  return Response.json(body, { status: 429, headers: { 'retry-after': String(seconds) } });
}

/** The documented rules for a list of commands or options that openapi.json does not hold. */
function levelErrors(items, areOptions = false) {
  const isBranch = ({ type }) => areOptions && type <= 2;
  const rules = {
    'names repeat': new Set(items.map(({ name }) => name)).size < items.length,
    'an option is beside a subcommand': items.some(isBranch) && !items.every(isBranch),
    'a required option follows an optional one': items.some(
      (item, at) => at && item.required && !items[at - 1].required,
    ),
    'a description is missing': items.some(
      ({ type, description }) => !description && (areOptions || type !== ENTRY_POINT),
    ),
    'a name is not lower case': items
      .flatMap((item) => [item.name, ...Object.values(item.name_localizations ?? {})])
      .some((name) => !/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name)),
    'a locale is unknown': items
      .flatMap((item) => [item, ...(item.choices ?? [])])
      .flatMap((item) => Object.keys({ ...item.name_localizations, ...item.description_localizations }))
      .some((locale) => !LOCALES.includes(locale)),
  };
  const broken = Object.keys(rules).filter((rule) => rules[rule]);
  return [...broken, ...items.flatMap(({ options = [] }) => levelErrors(options, true))];
}

/** Only the longest translation of each text counts. */
function textLength(item) {
  const longest = (field) =>
    Math.max(
      ...[item[field] ?? '', ...Object.values(item[`${field}_localizations`] ?? {})].map(
        (text) => text.length,
      ),
    );
  const parts = [...(item.options ?? []), ...(item.choices ?? [])];
  const own = longest('name') + longest('description') + String(item.value ?? '').length;
  return parts.reduce((sum, part) => sum + textLength(part), own);
}

/** Discord adds null localizations, and drops `required: false` and empty options. */
function asStored({ options, required, ...item }) {
  return {
    name_localizations: null,
    description_localizations: null,
    ...item,
    ...(required && { required }),
    ...(options?.length && { options: options.map(asStored) }),
  };
}

function unlocalized(commands) {
  return JSON.parse(
    JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)),
  );
}

function invalid(messages) {
  const _errors = messages.map((message) => ({ code: 'BASE_TYPE_INVALID', message }));
  return messages.length > 0 ? refusal(400, 50035, 'Invalid Form Body', { _errors }) : undefined;
}

function refusal(status, code, message, errors = undefined) {
  return Response.json({ code, message, errors }, { status });
}
