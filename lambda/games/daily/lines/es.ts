import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/es.ts';
import type { DailyLines } from './en.ts';

const { count, plural } = numbersIn('es');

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
    rule: (match) => `Pulsa **¡Snap!** si ves **${match}**. Si no, pulsa **Paso**.`,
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
    empty: 'Aquí nadie ha terminado aún el Snap del día. ¡Estrénalo!',
    shared: 'Ya has compartido este resultado.',
    tooOld: 'Ese intento era de un día anterior. Aquí tienes el de hoy.',
    lists: 'Las listas del reto diario: hoy, ayer y los puntos de este mes y del anterior',
    before: (card) => `Si esa carta fue ${card}:`,
    labelled: (label, value) => `${label}: **${value}**`,
    ownCards: 'Son 20 rondas, y cada cual tiene sus propias cartas.',
    forgiven: (slowest, counted) => `Ronda más lenta: ${slowest}, cuenta como ${counted}`,
    placed: (place) => `n.º ${place}`,
    latest: 'Último tiempo',
    fastestEver: 'Mejor tiempo',
    tooOldToShare: 'Ese resultado es de un día anterior y ya no se puede compartir.',
    replaced: 'Esa práctica se ha sustituido por otra más reciente.',
    notPlayed: 'Aún no has jugado el Snap del día.',
    hasPlayed: 'Ya jugaste el Snap del día.',
  },
  unlisted: {
    keptOff: 'Sin puesto: un admin te mantiene fuera de las listas del servidor.',
    reset: 'Sin puesto: un admin reinició la lista después de empezar este intento.',
    forgotten: 'Sin puesto: borraste tus estadísticas después de empezar este intento.',
    other: 'Sin puesto: en este intento estabas fuera de las listas.',
    beyond: 'Fuera del top 100',
  },
  streak: {
    forgiven: 'Se te ha perdonado un día sin jugar.',
    ended: (days) => `Tu racha de ${days} ha terminado.`,
    lapses: (when) => `Si no vuelves a jugar, se pierde ${when}.`,
    server: 'Racha del servidor',
  },
  monthly: {
    points: (amount, shown) => `${shown} ${plural(amount, 'punto', 'puntos')}`,
    counting: (days) => `Cuentan tus 15 mejores días. Llevas ${days}, así que el próximo suma entero.`,
    toBeat: (points) => `Cuentan tus 15 mejores días. Otro día debe superar ${points}.`,
    rule: 'Puntos de los 15 mejores días de cada cual. ⭐ jugó 20 días.',
    champions: 'Títulos',
    champion: 'Título del mes',
    settles: (when) => `El mes se decide ${when}.`,
    empty: (month) =>
      `Aquí no hay nadie en la lista del reto de ${month}. Escribe \`/snap daily\` para jugar el de hoy.`,
  },
  morning: {
    rule: (match) => `Hoy es ¡Snap! si ves **${match}**.`,
    players: (amount, shown) =>
      `${plural(amount, 'Jugó', 'Jugaron')} ${shown} ${plural(amount, 'persona', 'personas')}.`,
  },
  help: {
    ...base.help,
    daily: {
      title: 'Diario',
      pitch: 'Veinte rondas a solas, a tu ritmo, con una regla nueva cada día.',
      rules: [
        'Escribe `/snap daily` para ver la regla de hoy. Solo tú ves la partida. Responde a 20 rondas con **¡Snap!** si se cumple la regla, o con **Paso**.',
        'Tienes un intento al día. El día cambia a medianoche UTC, o en la zona horaria del servidor. Escribe el comando otra vez para seguir o para ver tu resultado. Puedes **Practicar** cuanto quieras.',
        '🏆 Gana el menor tiempo total. Un fallo suma 10s, y una ronda cuenta 30s como mucho. Tu ronda más lenta se perdona: cuenta como la mediana de las demás. La racha perdona un día sin jugar de cada siete.',
        '👑 Un intento da 6000 ÷ (60 + segundos) puntos, y tus 15 mejores días forman tu mes. Si jugaron dos o más, quien lidera el mes gana el título del servidor. Jugar 20 días da una ⭐.',
      ],
    },
  },
};
