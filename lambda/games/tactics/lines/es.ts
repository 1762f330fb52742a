import { lines as base } from '../../../kit/lines/es.ts';
import type { TacticsLines } from './en.ts';

const RULES =
  'Cada uno tiene las cartas del 2 al 10, y cada una se juega una vez. Cada ronda tiene un premio, que vale su número. Ambos eligen una carta en secreto, y la más alta se lo lleva. Un empate lo decide la suerte. Se gana con 28 puntos.';

export const lines: TacticsLines = {
  ...base,
  commands: {
    ...base.commands,
    tactics: 'tú eliges tus cartas',
    bots: 'Lo bien que juega la máquina a la táctica (por defecto: normal)',
  },
  buttons: {
    ...base.buttons,
    resign: 'Rendirse',
    concede: 'Sí, me rindo',
    playOn: 'Seguir',
    claim: 'Reclamar victoria',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Táctica: un reto',
    challenge: (challenger, opponent) =>
      `${challenger} reta a ${opponent} a una Guerra en la que se elige carta.`,
  },
  tactics: {
    prize: 'Premio',
    points: (amount) => `${amount} puntos`,
    goal: (points) => `Gana quien llegue a ${points}`,
    toCome: (prizes) => `Quedan: ${prizes}`,
    lastPrize: 'Es el último premio',
    rules: (prize) => [
      'Pulsa una carta, en secreto.',
      `La más alta gana ${prize} puntos.`,
      'Cada carta se juega una vez.',
    ],
    previous: 'Ronda anterior',
    takes: (name, prize) => `${name} ganó ${prize} puntos`,
    winsWar: (name, prize) => `¡Guerra! ${name} ganó ${prize}`,
    bothChoose: 'Ambos eligen una carta',
    yourTurn: 'Elige tu carta',
    hasChosen: (name) => `${name} ya eligió`,
    resigning: (name) => `${name}, ¿te rindes?`,
    topRows: (name) => `Dos filas de arriba: ${name}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} se rindió.`,
    claimed: (name) => `${name} no eligió, y se reclamó la victoria.`,
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Elegiste tu ${card}, y no se puede cambiar. Ahora le toca a tu rival.`,
    spent: (card) => `Ya jugaste tu ${card}. Elige una carta que aún tengas.`,
    claimFrom: (when) => `Tu rival tiene cinco minutos para elegir.\nPodrás reclamar la victoria: ${when}`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Esa ronda ya terminó. Elige una carta para el nuevo premio.',
    chooseFirst:
      'Elige primero tu carta. Si tu rival pasa cinco minutos sin elegir, podrás reclamar la victoria.',
    tooManyOpen: 'Ya abriste diez partidas de táctica. Termina una o ríndete antes de empezar otra.',
  },
  stats: {
    ...base.stats,
    rating: 'Puntuación',
    ratings: 'Puntuación de táctica',
    ratingLists: 'Las puntuaciones de táctica, que vuelven a 1000',
    ratingRule: 'Todos empiezan con 1000 y aparecen tras tres partidas contra personas.',
    noRatings:
      'Nadie ha jugado aquí tres partidas de táctica contra personas. ¡Escribe `/war mode:tactics` y elige a alguien!',
  },
  help: {
    ...base.help,
    tactics: {
      title: 'Táctica',
      pitch: 'Una Guerra en la que eliges: adivina a tu rival.',
      rules: [
        'Escribe `/war mode:tactics` y elige un `opponent`, o a ti para jugar contra la máquina. No hay reloj, así que puede durar días. Escríbelo otra vez para traer el tablero.',
        RULES,
        'Si tu rival no ha elegido cinco minutos después que tú, puedes pulsar **Reclamar victoria**. Las partidas entre personas puntúan: `/snap leaderboard game:war`.',
      ],
    },
  },
};
