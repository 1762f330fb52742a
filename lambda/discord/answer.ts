import { withDeadline } from '../referee/clock.ts';
import type { Pressed } from '../referee/game.ts';
import { type Services, UnreadableItem } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { AFTER_GAME_BUTTONS } from './after-game.ts';
import { respondByCallback } from './api.ts';
import { runCommand } from './commands.ts';
import { ERROR, RESPONSE } from './constants.ts';
import { type Context, parseInteraction } from './interaction.ts';
import { pressMove } from './moves.ts';
import { type AnswerSettings, type Reply, type Request, refuse } from './request.ts';
import { FORGETTING } from './shared/forget.ts';
import { commandsOf, SHARED_BUTTONS } from './shared-commands.ts';

/** Discord waits 3 s from when it made the id, and delivery and a cold start have used some of that. */
const ANSWER_MS = { sinceId: 2500, least: 800, most: 2000 } as const;

/**
 * Takes an interaction that is known to come from Discord, and gives its first response, unless that has already
 * been `sent`. `invalid` is anything that Discord would not send to this bot.
 */
export type Answer = (payload: unknown) => Promise<Reply | 'sent' | 'invalid'>;

/** Records and answers. It never waits for a game. */
export function answerer({ kinds, clock, monitor, connect }: Services, settings: AnswerSettings): Answer {
  async function respond(context: Context, signal: AbortSignal): Promise<Reply | 'sent'> {
    const request: Request = { ...context, ...settings, kinds, ports: connect(signal) };
    const { id, venue, pressed } = request.caller;
    if (!isAllowed(request)) return refuse(request, 'notAllowedHere');
    try {
      return await deliver(request, await (pressed ? onPress(request, pressed) : onCommand(request)), signal);
    } catch (error) {
      const fields = { game: pressed?.game, interaction: id, channel: venue.channel, cause: String(error) };
      monitor.log('error', 'interaction failed', fields);
      monitor.measure('Failures', 1);
      return refuse(request, error instanceof UnreadableItem ? error.reason : 'tryAgain');
    }
  }

  return async (payload) => {
    const startedAt = clock.now();
    const context = parseInteraction(payload);
    if (!context) return 'invalid';
    if (context === 'ping') return { type: RESPONSE.pong };

    const leftMs = timeOf(context.caller.id) + ANSWER_MS.sinceId - startedAt;
    const budgetMs = Math.min(ANSWER_MS.most, Math.max(ANSWER_MS.least, leftMs));
    const reply = await withDeadline(clock, budgetMs, (signal) => respond(context, signal));
    monitor.measure('AnswerTime', clock.now() - startedAt);
    return reply;
  };
}

function onCommand(request: Request): Promise<Reply> {
  const { kinds, typed } = request;
  const command = commandsOf(kinds).find(({ name }) => name === typed?.name);
  return command && typed ? runCommand(request, command, typed) : refuse(request, 'unknownCommand');
}

function onPress(request: Request, pressed: Pressed): Promise<Reply> {
  const { kinds } = request;
  const isPressed = ({ action }: { action: string }): boolean => action === pressed.action;
  const buttons = [...SHARED_BUTTONS, ...AFTER_GAME_BUTTONS, ...kinds.flatMap((kind) => kind.buttons)];
  const button = buttons.find(isPressed);
  if (!pressed.game && !FORGETTING.includes(pressed.action)) return refuse(request, 'staleButton');
  if (button) return button.press(request, pressed.game, pressed.args);
  return kinds.some(({ moves }) => moves.some(isPressed))
    ? pressMove(request, pressed)
    : refuse(request, 'staleButton');
}

/** The plain reply to Discord's request cannot hold files, and gets no error back. The callback route does both. */
async function deliver(
  { api, caller }: Request,
  { ifBlocked, ...reply }: Reply,
  signal: AbortSignal,
): Promise<Reply | 'sent'> {
  if (!reply.files && !ifBlocked) return reply;
  const { status, json } = await respondByCallback(api, caller, reply, signal).catch(() => ({
    status: 0,
    json: null,
  }));
  if (status >= 200 && status < 300) return 'sent';
  if (reply.files) throw new Error(`Discord answered ${status || 'nothing'} to a response with files`);
  return Object(json).code === ERROR.autoMod && ifBlocked ? ifBlocked() : reply;
}

/** People can have themselves forgotten from anywhere. */
function isAllowed({ allowedServers, caller, typed }: Request): boolean {
  if (!allowedServers?.length || allowedServers.includes(caller.venue.guild ?? '')) return true;
  return FORGETTING.includes(caller.pressed?.action ?? typed?.name ?? '');
}
