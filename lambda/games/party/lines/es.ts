import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/es.ts';
import type { PartyLines } from './en.ts';

const { count, plural } = numbersIn('es');

export const lines: PartyLines = {
  ...base,
  commands: {
    ...base.commands,
    party: 'Empieza una partida en la que juega todo el canal',
    partyRounds: 'Cuántas rondas jugar (40 por defecto)',
    partyRule: 'Qué cuenta como acierto (por defecto pair: dos del mismo valor)',
  },
  buttons: {
    ...base.buttons,
    score: 'Mis puntos',
  },
  party: {
    aRule: 'una de las reglas que se sugieren al escribir, como `run` o `today`',
    todaysRule: 'la regla del reto de hoy',
    otherRules:
      'Añade `rule:` para jugar con cualquiera de las 28 reglas del reto diario, o `rule:today` para la de hoy.',
    rule: (match) =>
      `Cualquiera puede jugar, desde cualquier ronda. Si ves ${match}, **¡Snap!** da de 50 a 100 puntos: cuanto antes, más. Fallar cuesta 100.`,
    unranked: (rounds) => `No puntúa: la clasificación exige ${rounds} rondas o más.`,
    playing: (amount) => `${amount} jugando`,
    late: (amount) => `${amount} tarde`,
    nobody: 'Nadie puntúa.',
    right: (amount, time) => `${count(amount, 'acierto', 'aciertos')} · mejor ${time}`,
    wrong: (amount, points) => `${count(amount, 'fallo', 'fallos')} · ${points} por fallo`,
    played: (amount) => `${plural(amount, 'Jugó', 'Jugaron')} ${count(amount, 'persona', 'personas')}.`,
    score: (points, place, people) => `Tus puntos: **${points}**. Tu puesto: **${place}** de ${people}.`,
    noScoreYet: 'Aún no tienes puntos. Entras con tu primer grito, en cuanto se cierre esa ronda.',
    noScore: 'No gritaste en esta partida, así que no tienes puntos.',
    full: (most) => `No tienes puntos, porque solo puntúan las primeras ${most} personas que pulsan.`,
    open: 'abierto a todos',
    noMatch: '¡No hay pareja!',
    early: (amount) => `${amount} muy pronto`,
  },
  invitation: {
    title: '¡Hora de la fiesta!',
    text: (minutes) =>
      `Snap para todo el canal. La fiesta empieza ${minutes} minutos después de que se una la primera persona. ¡Trae a alguien!`,
    join: 'Unirse',
    starts: (when) => `Empieza ${when}`,
    lapsed: 'Esta invitación caducó. `/snap party` abre una fiesta en cualquier momento.',
  },
  refusals: {
    ...base.refusals,
    notInParty: 'Eso solo puede hacerlo quien organiza o quien ya haya gritado en esta partida.',
  },
  help: {
    ...base.help,
    party: {
      title: 'Fiesta',
      pitch: 'Snap para todo el canal, por puntos.',
      rules: [
        'Escribe `/snap party`. No hay sala de espera: cualquiera puede jugar, desde cualquier ronda.',
        'Cada ronda muestra cuatro cartas. Si dos tienen el mismo valor, pulsa **¡Snap!** Quien acierta gana de 50 a 100 puntos: cuanto antes, más. Fallar cuesta 100.',
        '🏆 Gana quien tenga más puntos tras la última ronda.',
      ],
    },
  },
};
