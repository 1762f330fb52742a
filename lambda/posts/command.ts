import type { SlashCommand } from '../discord/commands.ts';
import { PERMISSION } from '../discord/constants.ts';
import type { BotAccess } from '../discord/interaction.ts';
import { type Reply, type Request, tell, whisper } from '../discord/request.ts';
import { command, type Phrase } from '../door/index.ts';
import { isNewer } from '../snowflake.ts';
import { changedPlan, type Mistake, OFF, type Options } from './change.ts';
import { say } from './lines/index.ts';
import type { Posts } from './port.ts';
import { dueAt, HOURS, WEEKDAYS } from './schedule.ts';
import { statusView } from './status.ts';
import type { Before } from './store.ts';

/** A sweep leaves a changed schedule alone for this long, so that the try of which its admin hears comes first. */
const HEAD_START_MS = 15_000;

export const POSTS_COMMAND: SlashCommand = command(
  'snap posts',
  say(({ commands }) => commands.posts),
  {
    hour: { allowed: HOURS, description: say(({ commands }) => commands.hour) },
    party: { allowed: [...WEEKDAYS, OFF], description: say(({ commands }) => commands.party) },
    'party-hour': { allowed: HOURS, description: say(({ commands }) => commands.partyHour) },
    turn: { allowed: [OFF], description: say(({ commands }) => commands.turn) },
  },
  changeAndShow,
);

async function changeAndShow(request: Request, options: Options): Promise<Reply> {
  const { caller, posts, bot, locale, ports } = request;
  const { guild: server, application } = caller.venue;
  if (!server || !caller.mayManageServer) return tell(request, refusal('mayNotSet'));
  if (!posts) return tell(request, refusal('noToken'));
  if (bot.isUserInstall)
    return tell(
      request,
      say(({ refusals }) => refusals.notMember(inviteLink(application))),
    );
  const lacking = options.hour !== undefined && lackingIn(bot, application);
  if (lacking) return tell(request, lacking);

  const isChange = Object.keys(options).length > 0;
  const stored = await (isChange ? change(request, posts, server, options) : posts.store.load(server));
  if (typeof stored === 'string') return tell(request, refusal(stored));

  const { plan } = stored;
  const now = ports.clock.now();
  const view = await statusView(locale, stored, await posts.store.halt(), now);
  const due = plan && dueAt({ ...stored, plan }, now);
  if (isChange && due && due <= now) {
    await posts.askPoster({ server, application, token: caller.token.value, locale }).catch((error) => {
      // The post is saved as due, so the next sweep makes it.
      ports.monitor.log('warn', 'the poster could not be started', { server, cause: String(error) });
    });
  }
  return whisper(view);
}

async function change(
  { caller, ports }: Request,
  { store }: Posts,
  server: string,
  options: Options,
): Promise<Before | Mistake> {
  const asking = { ...caller.venue, id: caller.id, now: Math.floor(ports.clock.now()) };
  let mistake: Mistake | undefined;
  const stored = await store.change(
    server,
    (before) => {
      if (before.plan && !isNewer(caller.id, before.plan.changedBy)) return undefined;
      const plan = changedPlan(before, options, asking);
      mistake = typeof plan === 'string' ? plan : undefined;
      return typeof plan === 'string' ? undefined : plan;
    },
    ports.clock.now() + HEAD_START_MS,
  );
  return mistake ?? stored;
}

/** Discord's refusal of a post does not say which permission was missing, but an interaction does. */
function lackingIn({ permissions, isInThread }: BotAccess, application: string): Phrase | undefined {
  const needed = [
    'ViewChannel',
    isInThread ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
  ] as const;
  const missing = needed.filter(
    (name) =>
      permissions !== undefined &&
      (BigInt(permissions) & (PERMISSION[name] | PERMISSION.Administrator)) === 0n,
  );
  if (missing.length === 0) return undefined;
  return say((lines) => {
    const lacks = lines.refusals.lacks(missing.map((name) => lines.permissions[name]).join(', '));
    // A server that has only the app's commands, and not its bot, looks just like a hidden channel.
    return missing.includes('ViewChannel')
      ? `${lacks}\n${lines.refusals.notMember(inviteLink(application))}`
      : lacks;
  });
}

function refusal(name: Mistake | 'mayNotSet' | 'noToken'): Phrase {
  return say(({ refusals }) => refusals[name]);
}

function inviteLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&integration_type=0&scope=applications.commands+bot`;
}
