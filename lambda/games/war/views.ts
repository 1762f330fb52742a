import type { Battle } from '../../../core/games/war.ts';
import {
  button,
  COLOUR,
  firstFrame,
  fitName,
  type Look,
  message,
  type Views,
  withComputers,
} from '../../door/index.ts';
import { verdictLine } from '../../kit/drawing/endings.ts';
import { transcriptOf } from '../../kit/drawing/transcript.ts';
import { TRY_TACTICS } from '../../kit/seating/challenge.ts';
import { challengeView } from '../../kit/seating/challenge-view.ts';
import { battleEmbed, leadChart } from './battle-view.ts';
import { battlesOf, biggestOf, SKIP, type WarScript, type WarState } from './frames.ts';
import type { WarLines } from './lines/en.ts';

const COMPUTER = ['Snapwar'];

export const views: Views<WarState, WarScript, WarLines> = {
  board(people, game) {
    const {
      id,
      seed,
      state: { frame, play },
    } = game;
    const look = seated(people);
    const { ready, buttons } = look.lines;
    const skip = [button(buttons.skip, SKIP.id(id))];
    if (frame.kind === 'waiting') return challengeView(look, game, frame.deadline);
    if (frame.kind === 'battles' || frame.kind === 'spotlight') {
      const told = frame.kind === 'battles' ? biggestOf(frame.battles) : frame.battle;
      return message(battleEmbed(look, battlesOf(seed).slice(0, play.battles), told), skip);
    }
    const rivals = look.names.map((name) => `**${fitName(name)}**`).join(' – ');
    const view = message(
      { title: ready.title, description: `${rivals}\n${ready.war}`, color: COLOUR.table },
      skip,
    );
    // Against the computer there is no challenge to show the fingerprint.
    return game.people.length > 1 ? view : firstFrame(look, seed, view);
  },

  final(people, replay) {
    const look = seated(people);
    const fought = battlesOf(replay.seed);
    const { winner } = fought.at(-1) as Battle;
    const wars = fought.reduce((sum, battle) => sum + battle.wars.length, 0);
    return {
      rows: [
        verdictLine(look, winner === null ? [0, 1] : [winner]),
        '',
        ...leadChart(look, fought),
        '',
        look.lines.final.fought(fought.length, wars),
      ],
      buttons: [button(look.lines.buttons.tactics, TRY_TACTICS.id(replay.id))],
    };
  },

  pages: (look, { seed }) =>
    battlesOf(seed).map((battle, _, all) => ({
      embed: () => battleEmbed(seated(look), all.slice(0, battle.battle), battle),
      caption: `${look.lines.battle.title(battle.battle)}/${all.length}`,
      isHighlight: battle.wars.length > 0,
    })),

  nextHighlight: ({ buttons }) => buttons.nextWar,

  transcript: (names, { seed }) =>
    transcriptOf({ seed, names: withComputers(names, 2, COMPUTER), game: 'war' }),

  help: ({ help }) => ({ ...help.war, command: '/war' }),
};

function seated(look: Look<WarLines>): Look<WarLines> {
  return { ...look, names: withComputers(look.names, 2, COMPUTER) };
}
