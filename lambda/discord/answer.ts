import { withDeadline } from '../referee/clock.ts';
import { type Services, UnreadableItem } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { respondWithFiles } from './api.ts';
import { FORGET_ID, KEEP_ID, parseButtonId } from './button-ids.ts';
import { type Command, type Press, parseInteraction } from './interaction.ts';
import { linesFor } from './languages/catalogue.ts';
import { onCommand } from './on-command.ts';
import { onPress } from './on-press.ts';
import { type AnswerSettings, type Request, refuse } from './request.ts';
import { PONG, type Reply } from './responses.ts';

/** Discord waits 3 s from when it made the id, and delivery and a cold start have used some of that. */
const ANSWER_MS = { sinceId: 2500, least: 800, most: 2000 } as const;

export type AnswerServices = Services & Pick<Request, 'kinds'>;

/**
 * Takes an interaction that is known to come from Discord, and gives its first response. One with files has
 * already been `sent`, and `invalid` is anything that Discord would not send to this bot.
 */
export type Answer = (payload: unknown) => Promise<Reply | 'sent' | 'invalid'>;

/** Records and answers. It never waits for a game. */
export function answerer(
  { kinds, clock, monitor, connect }: AnswerServices,
  settings: AnswerSettings,
): Answer {
  async function respond(interaction: Command | Press, signal: AbortSignal): Promise<Reply | 'sent'> {
    const lines = linesFor(interaction.locale);
    const request: Request = { ...interaction, ...settings, kinds, ports: connect(signal), lines };
    if (!isAllowed(interaction, settings)) return refuse(request, 'notAllowedHere');
    try {
      const reply = await (interaction.type === 'press'
        ? onPress(request, interaction)
        : onCommand(request, interaction));
      if (!reply.files) return reply;
      await respondWithFiles(settings.api, interaction.caller, reply, signal);
      return 'sent';
    } catch (error) {
      const { id, place } = interaction.caller;
      const game = interaction.type === 'press' ? parseButtonId(interaction.customId)?.game : undefined;
      const fields = { game, interaction: id, channel: place.channel, cause: String(error) };
      monitor.log('error', 'interaction failed', fields);
      monitor.measure('Failures', 1);
      return refuse(request, error instanceof UnreadableItem ? error.reason : 'tryAgain');
    }
  }

  return async (payload) => {
    const startedAt = clock.now();
    const interaction = parseInteraction(payload, startedAt);
    if (!interaction) return 'invalid';
    if (interaction.type === 'ping') return PONG;

    const leftMs = timeOf(interaction.caller.id) + ANSWER_MS.sinceId - startedAt;
    const budgetMs = Math.min(ANSWER_MS.most, Math.max(ANSWER_MS.least, leftMs));
    const reply = await withDeadline(clock, budgetMs, (signal) => respond(interaction, signal));
    monitor.measure('AnswerTime', clock.now() - startedAt);
    return reply;
  };
}

/** People can have themselves forgotten from anywhere. */
function isAllowed(interaction: Command | Press, { allowedServers }: AnswerSettings): boolean {
  if (!allowedServers?.length || allowedServers.includes(interaction.caller.place.guild ?? '')) return true;
  return interaction.type === 'press'
    ? [FORGET_ID, KEEP_ID].includes(interaction.customId)
    : interaction.name === 'snap forget';
}
