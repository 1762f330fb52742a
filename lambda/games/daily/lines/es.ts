import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/es.ts';
import type { DailyLines } from './en.ts';

const { count } = numbersIn('es');

export const lines: DailyLines = {
  ...base,
  commands: {
    ...base.commands,
    daily: 'Juega las 20 rondas de hoy, a solas y a tu ritmo',
  },
  buttons: {
    ...base.buttons,
    pass: 'Paso',
    practice: 'Practicar',
    share: 'Compartir',
    play: 'Jugar',
    today: 'Intento de hoy',
    nextMistake: 'Siguiente fallo',
  },
  flip: {
    title: (number, flips) => `Ronda ${number}/${flips}`,
    first: 'El tiempo corre.',
    right: 'Anterior: bien',
    wrong: (penalty) => `Anterior: mal, ${penalty}`,
    match: 'Se cumple la regla',
    noMatch: 'No se cumple',
  },
  daily: {
    title: 'Snap del día',
    time: (ms) => `${(ms / 1000).toFixed(1).replace('.', ',')}s`,
    rule: (match) =>
      `Se voltean cartas 20 veces. Pulsa **¡Snap!** si ves **${match}**. Si no, pulsa **Paso**.`,
    scoring: 'Gana el menor tiempo total, y cada fallo suma 10s. **Empezar** inicia tu único intento de hoy.',
    uncounted: 'La práctica no cuenta.',
    mistakes: (amount) => count(amount, 'fallo', 'fallos'),
    place: 'Puesto de hoy',
    placeYesterday: 'Puesto de ayer',
    best: 'Récord en la regla',
    streak: 'Racha',
    longest: 'Mejor racha',
    played: 'Días jugados',
    days: (amount) => count(amount, 'día', 'días'),
    next: (when) => `Próximo reto: ${when}`,
    nextIsOpen: 'Ya hay un nuevo reto.',
    fastest: 'Mejores de hoy',
    yesterday: 'Ganó ayer',
    empty: 'Aquí nadie ha terminado aún el reto de hoy. ¡Estrénalo!',
    shared: 'Ya has compartido este resultado.',
    tooOld: 'Ese intento era de un día anterior. Aquí tienes el de hoy.',
  },
  help: {
    ...base.help,
    daily: {
      title: 'Diario',
      pitch: 'Veinte rondas a solas, a tu ritmo, con una regla nueva cada día.',
      rules: [
        'Escribe `/snap daily` para ver la regla de hoy. Solo tú ves la partida. Responde a 20 rondas con **¡Snap!** si se cumple la regla, o con **Paso**.',
        'Tienes un intento al día, y el día cambia a medianoche UTC. Escribe el comando otra vez para seguir o para ver tu resultado. Puedes **Practicar** cuanto quieras.',
        '🏆 Gana el menor tiempo total. Un fallo suma 10s, y una ronda cuenta 30s como mucho. La racha perdona un día sin jugar de cada siete.',
      ],
    },
  },
};
