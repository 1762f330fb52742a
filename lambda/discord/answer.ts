import { notice } from '../drawing/message.ts';
import { isAllowedIn, type Pressed } from '../referee/game.ts';
import { withReplay } from './after-game.ts';
import { callDiscord } from './api.ts';
import { respondByCallback } from './callback.ts';
import { runCommand, type SlashCommand, suggest } from './commands.ts';
import { ERROR } from './constants.ts';
import { askGame } from './game-answers.ts';
import { pressMove } from './moves.ts';
import { type Reply, type Request, refuseWith, whisper } from './request.ts';
import { FORGETTING } from './shared/forget.ts';
import { commandsOf, SHARED_BUTTONS } from './shared-commands.ts';

/**
 * Runs the command or the button, and gives the first response, unless that has had to be `sent` already.
 * A reply with `later` has been sent too, and is still to be filled in.
 */
export async function respond(request: Request, deadline: AbortSignal): Promise<Reply | 'sent'> {
  const { caller, typed } = request;
  if (typed?.focused !== undefined) return suggest(request, commandNamed(request), typed);
  // People can have themselves forgotten from anywhere.
  if (
    !isAllowedIn(caller.venue, request.allowedServers) &&
    !FORGETTING.includes(caller.pressed?.action ?? typed?.name ?? '')
  )
    return refuseWith(request, 'notAllowedHere');
  return deliver(
    request,
    await (caller.pressed ? onButton(request, caller.pressed) : onCommand(request)),
    deadline,
  );
}

function onCommand(request: Request): Promise<Reply> {
  const [{ typed }, command] = [request, commandNamed(request)];
  return command && typed ? runCommand(request, command, typed) : refuseWith(request, 'unknownCommand');
}

function commandNamed({ kinds, typed }: Request): SlashCommand | undefined {
  return commandsOf(kinds).find(({ name }) => name === typed?.name);
}

function onButton(request: Request, pressed: Pressed): Promise<Reply> {
  const { kinds } = request;
  const { action, game: id } = pressed;
  if (!id && !FORGETTING.includes(action)) return refuseWith(request, 'staleButton');
  const shared = SHARED_BUTTONS.find((button) => button.action === action);
  if (shared) return shared.press(request, id, pressed.args);

  for (const kind of kinds) {
    const button = kind.buttons.find(({ type }) => type.action === action);
    if (button?.on === 'board') return pressMove(request, pressed);
    const args = button?.type.read(pressed.args);
    if (!button || !args) continue;
    if (button.on === 'any message') return askGame(request, kind, (visit) => button.press(visit, id, args));
    return withReplay(request, id, (replay) =>
      replay.game === (button.of ?? kind.name)
        ? askGame(request, kind, (visit) => button.press(visit, replay))
        : refuseWith(request, 'staleButton'),
    );
  }
  return refuseWith(request, 'staleButton');
}

/** The plain reply to Discord's request holds no files, gets no error back, and ends the work. A callback does not. */
async function deliver(
  { api, caller, locale, ports: { clock } }: Request,
  { ifBlocked, aside, ...reply }: Reply,
  signal: AbortSignal,
): Promise<Reply | 'sent'> {
  const needsCallback = reply.files || reply.later;
  if (!needsCallback && !ifBlocked && !aside) return reply;
  const failure = await respondByCallback(
    { api, clock, signal },
    { id: caller.id, token: caller.token.value },
    reply,
  );
  if (!failure) {
    const path = `/webhooks/${caller.venue.application}/${encodeURIComponent(caller.token.value)}`;
    // The press has been answered and has done its work, so a remark that is lost is not worth an error.
    if (aside)
      await callDiscord(api, {
        method: 'POST',
        path,
        body: whisper(notice(await aside(locale))).data,
        signal,
      }).catch(() => {});
    return reply.later ? reply : 'sent';
  }
  if (needsCallback) throw new Error(`Discord did not take a response: ${JSON.stringify(failure)}`);
  return failure.code === ERROR.autoMod && ifBlocked ? ifBlocked() : reply;
}
