import { StandIn } from '../../standin/discord.ts';
import { ManualClock } from '../support/manual-clock.ts';

export const BOB = { id: '100000000000000001', name: 'Bob' };
export const SUE = { id: '100000000000000002', name: 'Sue', locale: 'fr' };
export const PLACE = { channel: '200000000000000001', guild: '300000000000000001' };
export const START = Date.UTC(2026, 0, 1);
const USER_AGENT = 'DiscordBot (http://localhost, 1)';

export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const say = (content, more = {}) => ({ content, allowed_mentions: { parse: [] }, ...more });
export const inline = (type, data) => ({ status: 200, body: JSON.stringify({ type, data }) });
export const refused = (status, code) => ({ status, body: { code } });

/** A stand-in whose bot does whatever `bot.reply` says at the time. */
export function scriptedBot(options = {}) {
  const clock = new ManualClock(START);
  const bot = {
    reply: () => inline(4, say('board', { components: [row(button('go'))] })),
    requests: [],
    last: null,
  };
  const deliver = async (request) => {
    bot.requests.push(request);
    bot.last = JSON.parse(request.body);
    return bot.reply(bot.last);
  };
  const discord = new StandIn({ clock, deliver, ...options });

  async function call(method, path, body, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await discord.rest(
      new Request(`http://localhost/api/v10${path}`, {
        method,
        headers: {
          'user-agent': USER_AGENT,
          ...(isJson && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
      }),
    );
    const text = await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: text && JSON.parse(text),
    };
  }
  const webhook = () => `/webhooks/${discord.applicationId}/${bot.last.token}`;

  /** Types a command. `hook` is the path of its token. */
  async function start(place = PLACE, person = BOB) {
    const outcome = await discord.command(person, place, { name: 'snap', subcommand: 'start' });
    return { ...outcome, hook: webhook(), original: `${webhook()}/messages/@original` };
  }
  return { clock, bot, discord, call, webhook, start };
}
