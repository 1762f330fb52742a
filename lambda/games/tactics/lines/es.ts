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
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Táctica: un reto',
    challenge: (challenger, opponent) =>
      `${challenger} reta a ${opponent} a una Guerra en la que se elige carta.`,
    openChallenge: (challenger) => `${challenger} desafía a cualquiera a Guerra con elección.`,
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
    hasChosen: (name) => `${name} ya eligió`,
    resigning: (name) => `${name}, ¿te rindes?`,
    bothResigning: 'Los dos: ¿se rinden?',
    blueHand: (name) => `Azules, tras \`♠\`: ${name}`,
    unrated: 'No puntúa: tres al día',
    youChose: (card) => `Elegiste tu ${card}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} se rindió.`,
    claimed: (name) => `${name} no eligió, y se reclamó la victoria.`,
    tooMany: 'No puntúa: solo cuentan las tres primeras partidas del día de cada pareja.',
    unplayed: 'No puntúa: terminó antes de que ambos jugaran una carta.',
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Elegiste tu ${card}, y no se puede cambiar. Ahora le toca a tu rival.`,
    spent: (card) => `Ya jugaste tu ${card}. Elige una carta que aún tengas.`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Esa ronda ya terminó. Elige una carta para el nuevo premio.',
    tooManyOpen: 'Ya abriste diez partidas de táctica. Termina una o ríndete antes de empezar otra.',
    asked: 'Para rendirte, confírmalo en el tablero.',
    notAsked: 'Solo puede responder quien pidió rendirse.',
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
        'Escribe `/war` para desafiar a cualquiera, o `/war mode:tactics` con un `opponent`. Elígete a ti para jugar contra la máquina. Si repites el desafío, el tablero viene a ti.',
        RULES,
        'Puede durar días: te aviso cuando te toca, y `/snap games` muestra tus partidas. Tras 12 horas, **Reclamar** envía un último aviso, y 12 horas después gana. Una partida caduca tras 14 días sin jugadas.',
        'Puntúan las tres primeras partidas del día de cada pareja, si ambos han jugado una carta: `/snap leaderboard game:war`.',
      ],
    },
  },
};
