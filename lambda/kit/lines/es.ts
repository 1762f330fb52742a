import { lines as base } from '../../languages/es.ts';
import { numbersIn } from '../../languages/numbers.ts';
import type { PartLines } from './en.ts';

const { count } = numbersIn('es');
const cards = (amount: number): string => count(amount, 'carta', 'cartas');

export const lines: PartLines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Reta a alguien a la Guerra',
    opponent: 'Tu rival; elígete a ti para jugar contra la máquina',
    pace: 'Cuánto dura cada ronda: 2, 3 o 6 segundos',
    shout: '¡Grita Snap!',
    board: 'Mueve la mesa al final del canal',
    stop: 'Termina la partida de este canal. Si estás jugando, te rindes',
  },
  buttons: {
    ...base.buttons,
    join: 'Unirse',
    leave: 'Salir',
    start: 'Empezar',
    snap: '¡Snap!',
    resume: 'Reanudar',
    accept: 'Aceptar',
    decline: 'Rechazar',
    nextWar: 'Siguiente guerra',
    nextSnap: 'Siguiente snap',
    computer: 'Jugar contra la máquina',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'Guerra: un reto',
    challenge: (challenger, opponent) => `${challenger} reta a ${opponent} a la Guerra.`,
    lapses: (when) => `Plazo: ${when}`,
  },
  rules: {
    pair: { hint: '¿Dos iguales? ¡Snap!', match: 'dos cartas del mismo valor' },
    suit: { hint: '¿Tres de un palo? ¡Snap!', match: 'tres o más cartas del mismo palo' },
    run: {
      hint: '¿Dos seguidas? ¡Snap!',
      match: 'dos valores seguidos, como 8 y 9, o K y A (pero no A y 2)',
    },
    twelve: { hint: '¿Dos suman 12? ¡Snap!', match: 'dos cartas que suman 12' },
    rainbow: { hint: '¿Los cuatro palos? ¡Snap!', match: 'los cuatro palos entre las cinco cartas' },
    six: { hint: '¿Dos iguales? ¡Snap!', match: 'dos del mismo valor entre las seis cartas' },
    twins: {
      hint: '¿Pareja de un color? ¡Snap!',
      match:
        'dos cartas del mismo valor, ambas rojas (corazones, diamantes) o ambas negras (picas, tréboles)',
    },
  },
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
  notices: {
    ...base.notices,
    pausedTitle: 'En pausa',
    paused: 'Hace rato que nadie pulsa. Las cartas están a salvo. Pulsa **Reanudar** para seguir.',
  },
  replies: {
    ...base.replies,
    shouted: 'Enviado. Si cuenta, se verá en la mesa.',
    tooLate: 'Demasiado tarde: esa ronda ya había acabado. No te cuesta nada.',
    justMoved: (link) =>
      `La mesa se acaba de mover: ${link}\nDurante un minuto, solo pueden moverla quien organiza o la moderación.`,
    resumed: 'La partida estaba en pausa y se reanuda.',
    notDealing: 'Ahora no se están volteando cartas. Grita cuando veas dos del mismo valor.',
    stopped: 'La partida se ha detenido.',
    lobbyOpen: (link) => `Ya hay una sala abierta aquí: ${link}\nSiéntate en esa.`,
    busy: (link) =>
      `Ya hay una partida en este canal: ${link}\nQuien la organiza puede terminarla con \`/snap stop\`.`,
    entered: (link) => `Ya estás dentro: ${link}`,
    pressOnBoard: (label, link) => `Para seguir, pulsa **${label}** en la mesa: ${link}`,
  },
  refusals: {
    ...base.refusals,
    noGame: 'No hay partida de Snap en este canal. Escribe `/snap start` o `/snap party` para abrir una.',
    notSeated:
      'No tienes asiento en esta partida. Ocupa uno en una sala, o escribe `/snap start` cuando termine.',
    alreadySeated: 'Ya tienes asiento.',
    started: 'Esa partida ya ha empezado. Si no tienes asiento, únete a la siguiente.',
    alreadyMoving: 'La mesa ya se está moviendo. Espera un momento.',
    notHost: 'Eso solo puede hacerlo quien organiza.',
    mayNotStop: 'Solo quien organiza, o alguien con Gestionar mensajes, puede detener la partida. Pídeselo.',
    notChallenged: 'Solo puede aceptar la persona retada. Escribe `/war` para lanzar tu reto.',
    notAtWar: 'Eso solo pueden hacerlo los dos jugadores. Escribe `/war` para lanzar tu reto.',
    selfChallenge: 'No puedes retarte a ti, pero la máquina sí juega.',
    botChallenge: 'Otros bots no pueden jugar, pero la máquina sí.',
    opponentGone: 'Ya no tengo registrado a tu rival. Escribe `/war` y elígelo para jugar otra vez.',
    hostsTooMany: 'Ya organizas tres partidas. Termina una antes de empezar otra.',
    alreadyChallenged: 'Ya has retado a esa persona. Espera su respuesta.',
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
    mostWins: 'Victorias que puntúan',
    fastest: 'Rapidez',
    speedRule: 'La rapidez es la media de diez o más aciertos. Cada fallo suma 5s al total.',
  },
};
