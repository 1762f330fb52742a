import type { APIEmbed } from 'discord.js';
import { MATCH_RULES } from '../../../core/games/match-rules.ts';
import { partyFlip } from '../../../core/games/party.ts';
import { finalFrame, firstFrame, standingRows } from '../../discord/views/final.ts';
import type { Views } from '../../door/index.ts';
import { button, code, type Look, message, small } from '../../drawing/message.ts';
import { snapButton } from '../../kit/drawing/cards.ts';
import {
  fastestLines,
  pausedView,
  rankingLines,
  resignedLine,
  transcriptOf,
  verdictLines,
} from '../../kit/drawing/endings.ts';
import { fastestOf } from '../../kit/scoring/races.ts';
import { discordTime } from '../../referee/game.ts';
import { FINAL_SCORE, type PartyState, SCORE, SHOUT, type StoredScript, toldOf } from './frames.ts';
import type { PartyLines } from './lines/en.ts';
import { playedOut, showPoints } from './results.ts';
import { leadersOf, readyEmbed, roundEmbed } from './round-view.ts';

const FINAL_LEADERS = 10;
/** More names could not be read within the time that Discord gives an answer. */
const NAMED_IN_TRANSCRIPT = 40;

export const views: Views<PartyState, StoredScript, PartyLines> = {
  board(look, game) {
    const { id, seed, state, delivery } = game;
    const { buttons } = look.lines;
    if (state.frame.kind === 'paused') return pausedView(look, game);
    // A press brings the timestamp back, which shows without a read that the game is running.
    const timestamp = new Date(discordTime(game, delivery.drawnAt)).toISOString();
    const view = message(
      { ...tableEmbed(look, seed, state), timestamp },
      [snapButton(look, SHOUT.id(id))],
      [button(buttons.score, SCORE.id(id))],
    );
    return state.frame.kind === 'ready' ? firstFrame(look, seed, view) : view;
  },

  final(look, replay) {
    const { script } = replay;
    const { lines } = look;
    const { end, race } = playedOut(script);
    const text = [
      ...verdictLines(look, race),
      ...standingRows(look, end.standings.slice(0, FINAL_LEADERS), showPoints),
      '',
      lines.party.played(script.people),
      resignedLine(look, script) ?? lines.final[end.reason](script.played),
      ...fastestLines(look, race),
      ...rankingLines(lines, race),
    ];
    return finalFrame(look, replay, text, [button(lines.buttons.score, FINAL_SCORE.id(replay.id))]);
  },

  pages: (look, script) =>
    playedOut(script).rounds.map(({ flip, shouts, totals }) => ({
      embed: () => roundEmbed(look, script.options, flip, totals, toldOf(shouts)),
      caption: look.lines.round.title(flip.round, script.played),
      isHighlight: flip.match && shouts.length > 0,
    })),

  namedSeats(script, page) {
    const { rounds, end, race } = playedOut(script);
    if (page === 'transcript') return end.standings.slice(0, NAMED_IN_TRANSCRIPT).map(({ seat }) => seat);
    const round = rounds[page];
    const named = round
      ? [...leadersOf(round.totals), round.shouts[0]]
      : [...end.standings.slice(0, FINAL_LEADERS), fastestOf(race), { seat: script.resigned }];
    return named.flatMap((person) => person?.seat ?? []);
  },

  nextHighlight: ({ buttons }) => buttons.nextSnap,

  transcript: (names, { guessed, wasReset, ...script }) => transcriptOf({ names, game: 'party', ...script }),

  help({ help: { party }, rules }) {
    const others = MATCH_RULES.slice(1).map((rule) => small(`${code(`rule:${rule}`)} ${rules[rule].match}`));
    return { ...party, command: '/snap party', rules: [...party.rules, others.join('\n')] };
  },
};

function tableEmbed(
  look: Look<PartyLines>,
  seed: string,
  { frame, options, played, totals }: PartyState,
): APIEmbed {
  if (frame.kind === 'ready') return readyEmbed(look, options, totals);
  if (frame.kind === 'result')
    return roundEmbed(look, options, partyFlip(seed, played, options.rule), totals, frame);
  return roundEmbed(look, options, partyFlip(seed, played + 1, options.rule), totals);
}
