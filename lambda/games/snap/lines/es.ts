import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/es.ts';
import type { SnapLines } from './en.ts';

const { count, plural } = numbersIn('es');
const { cards } = base;

export const lines: SnapLines = {
  ...base,
  commands: {
    ...base.commands,
    start: 'Abre una partida de Snap en este canal',
    players: 'Asientos; los bots ocupan los libres (por defecto: hasta 7 personas, al menos 4 asientos)',
    rounds: 'Máximo de rondas (40 por defecto, o más en una carrera de dos o tres)',
    mode: 'race: gana el primer grito. classic: solo gana un grito a solas. watch: solo bots',
    until: 'Termina con el primer eliminado, o sigue hasta que quede uno',
    bots: 'El nivel de los bots',
  },
  lobby: {
    ...base.lobby,
    title: 'Snap: ¿quién juega?',
    host: 'organiza',
    openSeat: 'asiento libre',
    rounds: (amount) => count(amount, 'ronda', 'rondas'),
    starts: (when) => `Inicio: ${when}`,
    fills: 'Los bots ocupan los asientos libres.',
    grows: (most, least) => `Pueden unirse hasta ${most}. Los bots completan hasta ${least}.`,
    brisk: 'Se saltan casi todas las rondas sin pareja.',
    unranked: (rounds) =>
      `No puntúa: la clasificación exige una carrera de ${rounds} rondas o más, con el \`until\` por defecto.`,
  },
  ready: {
    ...base.ready,
    race: '¿Pareja? ¡Grita primero!',
    classic: '¿Pareja? ¡Grita a solas!',
    watch: 'Gana quien grite a solas.',
    brisk: 'Se saltan rondas sin pareja.',
  },
  round: {
    ...base.round,
    pool: 'Pozo',
    sitsOut: 'castigo',
    out: 'fuera',
    won: (amount) => `Gana ${cards(amount)}.`,
    deadHeat: 'A la vez',
    clash: 'Demasiados gritos',
    nothingMoves: 'Nadie gana cartas.',
    wrongShout: (name) => `¡${name} falla!`,
    wrongShouts: (amount) => `${amount} gritos en falso`,
    pooled: (amount) => `${cards(amount)} al pozo.`,
    pooledAndFined: (pooled, fined) => `${pooled} al pozo, ${fined} de multa.`,
    players: (amount) => count(amount, 'jugador', 'jugadores'),
    reshuffled: (who, amount) => `${who} ${plural(amount, 'baraja', 'barajan')}`,
    wentOut: (who, amount) => `${who} ${plural(amount, 'queda', 'quedan')} fuera`,
    late: 'tarde',
    early: 'pronto',
    barred: 'no vale',
    tied: 'Nadie gana cartas.',
    benched: (who, amount) => `${who} ${plural(amount, 'se salta', 'se saltan')} 1 pareja`,
    skipped: 'Sin pareja: se saltó.',
  },
  final: {
    ...base.final,
    'first-out': (who, played) => `Sin cartas en la ronda ${played}: ${who}.`,
    'last-standing': (played) => `No quedaron rivales tras la ronda ${played}.`,
  },
  help: {
    ...base.help,
    snap: {
      title: 'Snap',
      pitch: 'Descubre la pareja antes que tus amigos o los bots.',
      rules: [
        'Escribe `/snap start`. Tus amigos pulsan **Unirse**, y luego tú pulsas **Empezar**. Los bots ocupan los asientos libres.',
        'En cada ronda, los jugadores voltean una carta sobre su montón. Si dos cartas visibles tienen el mismo valor, pulsa **¡Snap!** para ganar esos montones y el pozo. Si gritas en falso, tu montón boca arriba va al pozo.',
        'El **pozo** no es de nadie: son las cartas que sobran del reparto o se pierden por gritar en falso. Su carta visible también puede formar pareja.',
        '🏆 Gana quien tenga más cartas al final.',
      ],
      race: 'gana el primer grito. Quien falla paga además una carta a cada rival y se pierde la siguiente pareja.',
      classic: 'solo gana quien grite a solas.',
      watch: 'solo juegan bots.',
    },
  },
};
