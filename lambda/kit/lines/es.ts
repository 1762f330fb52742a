import { lines as base } from '../../languages/es.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { rules } from '../match-rules/es.ts';
import type { KitLines } from './en.ts';

const { count } = numbersIn('es');
const cards = (amount: number): string => count(amount, 'carta', 'cartas');

export const lines: KitLines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Reta a alguien a la Guerra',
    pace: 'Cuánto dura cada ronda: 2, 3 o 6 segundos',
    opponent: 'Tu rival (por defecto, cualquiera); elígete a ti para jugar contra la máquina',
  },
  buttons: {
    ...base.buttons,
    join: 'Unirse',
    leave: 'Salir',
    start: 'Empezar',
    accept: 'Aceptar',
    decline: 'Rechazar',
    nextWar: 'Siguiente guerra',
    nextSnap: 'Siguiente snap',
    computer: 'Jugar contra la máquina',
    withdraw: 'Retirar',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'Guerra: un reto',
    challenge: (challenger, opponent) => `${challenger} reta a ${opponent} a la Guerra.`,
    lapses: (when) => `Plazo: ${when}`,
    openChallenge: (challenger) => `${challenger} desafía a cualquiera a Guerra.`,
  },
  rules,
  ready: {
    title: 'Prepárate',
  },
  round: {
    title: (round, rounds) => `Ronda ${round}/${rounds}`,
    snaps: (name) => `¡Snap de ${name}!`,
    missed: 'Nadie vio la pareja',
  },
  final: {
    ...base.final,
    rounds: (played) => `La ronda ${played} era la última.`,
    stopped: (played) => `Detenida tras la ronda ${played}. No cuenta en las estadísticas.`,
    fastest: (name, time) => `Snap más rápido: ${name}, ${time}`,
    resigned: (name, played) => `${name} se rindió tras la ronda ${played}.`,
    ranked: 'Puntúa para la clasificación.',
    unrankedOptions: (options) => `No puntúa, por ${options}.`,
    wasReset: 'No puntúa: la clasificación se reinició durante la partida.',
    speedAlone: 'Sus gritos sí cuentan para la lista de rapidez.',
    tooFewMatches: 'No puntúa: salieron menos de tres parejas.',
    tooFewShouters: 'No puntúa: dos personas deben gritar en alguna pareja.',
  },
  refusals: {
    ...base.refusals,
    notSeated:
      'No tienes asiento en esta partida. Ocupa uno en una sala, o escribe `/snap start` cuando termine.',
    alreadySeated: 'Ya tienes asiento.',
    started: 'Esa partida ya ha empezado. Si no tienes asiento, únete a la siguiente.',
    notHost: 'Eso solo puede hacerlo quien organiza.',
    notChallenged: 'Solo puede aceptar la persona retada. Escribe `/war` para lanzar tu reto.',
    notAtWar: 'Eso solo pueden hacerlo los dos jugadores. Escribe `/war` para lanzar tu reto.',
    selfChallenge: 'No puedes retarte a ti, pero la máquina sí juega.',
    botChallenge: 'Otros bots no pueden jugar, pero la máquina sí.',
    opponentGone: 'Ya no tengo registrado a tu rival. Escribe `/war` y elígelo para jugar otra vez.',
    hostsTooMany: 'Ya organizas tres partidas. Termina una antes de empezar otra.',
    alreadyChallenged: 'Ya has retado a esa persona. Espera su respuesta.',
    taken: 'Otra persona ya aceptó. Escribe `/war` para lanzar tu propio desafío.',
    ownChallenge: 'Este desafío es tuyo. Espera a que alguien lo acepte.',
    alreadyPlaying: 'Ya tienen una partida en marcha. `/snap games` te lleva a ella.',
    shutOut: 'Esa persona no ve este canal. Escribe el comando en uno que compartan.',
  },
  stats: {
    ...base.stats,
    war: (won, lost, drawn) =>
      `${count(won, 'victoria', 'victorias')}, ${count(lost, 'derrota', 'derrotas')}, ${count(drawn, 'empate', 'empates')}`,
    games: 'Partidas',
    wins: 'Victorias',
    snaps: 'Snaps',
    wrongShouts: 'Gritos en falso',
    best: 'Mejor reacción',
    mean: 'Reacción media',
    winCount: (amount) => count(amount, 'victoria', 'victorias'),
    raceLists: 'Victorias que puntúan y rapidez en carreras y fiestas',
    mostWins: 'Victorias que puntúan',
    fastest: 'Rapidez',
    speedRule: 'La rapidez es la media de diez o más aciertos. Cada fallo suma 5s al total.',
  },
};
