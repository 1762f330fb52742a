import type { APIEmbed } from 'discord.js';
import { leastRankedRounds } from '../../../core/games/ranking.ts';
import { holdings, seatsSittingOut, showing } from '../../../core/games/snap.ts';
import { MODES, PLAYERS, type SnapOptions } from '../../../core/games/snap-options.ts';
import { standingsOf } from '../../../core/games/standings.ts';
import {
  button,
  COLOUR,
  code,
  countdown,
  firstFrame,
  fitLine,
  fitName,
  type Look,
  message,
  SHOUT,
  STYLE,
  small,
  type Views,
  withComputers,
} from '../../door/index.ts';
import { snapButton } from '../../kit/drawing/cards.ts';
import {
  fastestLines,
  rankingLines,
  resignedLine,
  standingRows,
  verdictLines,
} from '../../kit/drawing/endings.ts';
import { transcriptOf } from '../../kit/drawing/transcript.ts';
import { CANCEL, JOIN, LEAVE, START } from '../../kit/seating/lobby.ts';
import { seatsOffered } from './frames.ts';
import type { SnapLines } from './lines/en.ts';
import { playedOut, raceOf, unrankedOptionsOf } from './results.ts';
import { flipEmbed, isBrisk, readyEmbed, resultEmbed } from './round-view.ts';
import type { SnapGame, SnapState, StoredScript } from './state.ts';

export const COMPUTERS = ['Bleep', 'Bloop', 'Chip', 'Dot', 'Echo', 'Fizz', 'Gizmo'];

export const views: Views<SnapState, StoredScript, SnapLines> = {
  board(look, game) {
    const { id, seed, people, state } = game;
    const { buttons } = look.lines;
    if (state.frame.kind === 'waiting') {
      const lobby = message(lobbyEmbed(look, game, state.frame.deadline), [
        button(buttons.join, JOIN.id(id), STYLE.primary),
        button(buttons.leave, LEAVE.id(id)),
        button(buttons.start, START.id(id), STYLE.success),
        button(buttons.cancel, CANCEL.id(id)),
      ]);
      return firstFrame(look, seed, lobby);
    }
    const table = tableEmbed(seated(look, state.play.options), state);
    if (people.length > 0) return message(table, [snapButton(look, SHOUT.seats.id(id))]);
    // A game among computers has no lobby to show its fingerprint.
    return state.frame.kind === 'ready' ? firstFrame(look, seed, message(table)) : message(table);
  },

  final: (look, { script }) => ({ rows: ending(seated(look, script.options), script) }),

  pages: (look, script) =>
    playedOut(script).rounds.map((round) => ({
      embed: () => resultEmbed(seated(look, script.options), script.options, round),
      caption: look.lines.round.title(round.flip.round, script.played),
      isHighlight: round.outcomes[0]?.type === 'snap',
    })),

  nextHighlight: ({ buttons }) => buttons.nextSnap,

  transcript: (names, { guessed, wasReset, chosen, ownPace, ...script }) =>
    transcriptOf({ names: withComputers(names, script.options.players, COMPUTERS), game: 'snap', ...script }),

  help: ({ help: { snap } }) => ({
    title: snap.title,
    command: '/snap start',
    pitch: snap.pitch,
    rules: [...snap.rules, MODES.map((mode) => small(`${code(`mode:${mode}`)} ${snap[mode]}`)).join('\n')],
  }),
};

function seated(look: Look<SnapLines>, { players }: SnapOptions): Look<SnapLines> {
  return { ...look, names: withComputers(look.names, players, COMPUTERS) };
}

function tableEmbed(look: Look<SnapLines>, { frame, play, news }: SnapState): APIEmbed {
  if (frame.kind === 'ready') return readyEmbed(look, play);
  const sittingOut = seatsSittingOut(play);
  if (frame.kind !== 'result') return flipEmbed(look, play.options, showing(play), sittingOut, news);
  return resultEmbed(look, play.options, { ...frame, outcomes: news, after: holdings(play), sittingOut });
}

function lobbyEmbed(
  { lines: { lobby }, names }: Look<SnapLines>,
  game: SnapGame,
  deadline: number,
): APIEmbed {
  const { people, host } = game;
  const {
    chosen,
    play: { options },
  } = game.state;
  const seats = Array.from({ length: options.players }, (_, seat) => {
    const mark = people[seat]?.id === host ? ` · ${lobby.host}` : '';
    const name = names[seat];
    if (name === undefined) return `${code(seat + 1)} *${lobby.openSeat}*`;
    return fitLine(name, (fitted) => `${code(seat + 1)} **${fitted}**${mark}`);
  });
  const settings = (['mode', 'pace', 'until', 'bots'] as const).map((name) =>
    code(`${name}:${options[name]}`),
  );
  const isUnranked = chosen !== undefined && unrankedOptionsOf(options).length > 0;
  return {
    title: lobby.title,
    description: [
      ...seats,
      '',
      lobby.rounds(options.rounds),
      settings.join(' '),
      ...(isBrisk(options) ? [small(lobby.brisk)] : []),
      ...(isUnranked ? [small(lobby.unranked(leastRankedRounds(options.players)))] : []),
      '',
      seatsOffered(game) > options.players ? lobby.grows(PLAYERS.max, PLAYERS.default) : lobby.fills,
      lobby.starts(countdown(deadline)),
    ].join('\n'),
    color: COLOUR.table,
  };
}

function ending(look: Look<SnapLines>, script: StoredScript): string[] {
  const { lines } = look;
  const { rounds, end } = playedOut(script);
  const race = raceOf(script, rounds, end);
  const out = look.names.filter((_, seat) => end.counts[seat] === 0).map((name) => fitName(name));
  const { reason } = end;
  const why =
    reason === 'first-out'
      ? lines.final[reason](out.join(', '), script.played)
      : lines.final[reason](script.played);
  return [
    ...verdictLines(look, race),
    ...standingRows(look, standingsOf(end.counts, end.resigned), lines.cards),
    ...(end.pool > 0 ? [`${lines.round.pool} · ${lines.cards(end.pool)}`] : []),
    '',
    resignedLine(look, script) ?? why,
    ...fastestLines(look, race),
    ...(script.chosen ? rankingLines(lines, race) : []),
  ];
}
