import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/de.ts';
import type { SnapLines } from './en.ts';

const { count, plural } = numbersIn('de');
const { cards } = base;

export const lines: SnapLines = {
  ...base,
  commands: {
    ...base.commands,
    start: 'Eine Partie Snap in diesem Kanal eröffnen',
    players: 'Plätze am Tisch; Bots übernehmen die freien (Standard: bis zu 7 Personen, mindestens 4 Plätze)',
    rounds: 'Höchstzahl der Runden (Standard 40, mehr bei einem Rennen zu zweit oder dritt)',
    mode: 'race: der erste Ruf gewinnt. classic: nur ein einzelner Ruf gewinnt. watch: nur Bots',
    until: 'Beim ersten Ausscheiden enden, oder spielen, bis nur eine Person übrig ist',
    bots: 'Wie stark die Bots sind',
  },
  lobby: {
    ...base.lobby,
    title: 'Snap: Wer spielt mit?',
    host: 'leitet',
    openSeat: 'freier Platz',
    rounds: (amount) => count(amount, 'Runde', 'Runden'),
    starts: (when) => `Beginn: ${when}`,
    fills: 'Bots übernehmen die freien Plätze.',
    grows: (most, least) => `Bis zu ${most} können mitspielen. Bots füllen auf ${least} auf.`,
    brisk: 'Die meisten Runden ohne Paar werden übersprungen.',
    unranked: (rounds) =>
      `Ohne Wertung: Die Bestenliste verlangt ein Rennen ab ${rounds} Runden mit dem Standard für \`until\`.`,
  },
  ready: {
    ...base.ready,
    race: 'Zwei gleiche? Ruf zuerst!',
    classic: 'Zwei gleiche? Ruf allein!',
    watch: 'Ein einzelner Ruf gewinnt.',
    brisk: 'Leere Runden entfallen.',
  },
  round: {
    ...base.round,
    pool: 'Pott',
    sitsOut: 'setzt aus',
    out: 'raus',
    won: (amount) => `Gewinnt ${cards(amount)}.`,
    deadHeat: 'Gleichzeitig',
    clash: 'Zu viele Rufe',
    nothingMoves: 'Alles bleibt liegen.',
    wrongShout: (name) => `${name}: kein Paar!`,
    wrongShouts: (amount) => `${amount} falsche Rufe`,
    pooled: (amount) => `${cards(amount)} in den Pott.`,
    pooledAndFined: (pooled, fined) => `${pooled} in den Pott, ${fined} Strafe.`,
    players: (amount) => `${amount} Spieler`,
    reshuffled: (who, amount) => `${who} ${plural(amount, 'mischt', 'mischen')} neu`,
    wentOut: (who, amount) => `${who} ${plural(amount, 'ist', 'sind')} raus`,
    late: 'zu spät',
    early: 'zu früh',
    barred: 'gesperrt',
    tied: 'Alles bleibt liegen.',
    benched: (who, amount) => `${who} ${plural(amount, 'setzt', 'setzen')} 1 Paar aus`,
    skipped: 'Kein Paar, übersprungen.',
  },
  final: {
    ...base.final,
    'first-out': (who, played) => `In Runde ${played} ohne Karten: ${who}.`,
    'last-standing': (played) => `Nach Runde ${played} war kein Gegner mehr übrig.`,
  },
  help: {
    ...base.help,
    snap: {
      title: 'Snap',
      pitch: 'Wer sieht das Paar zuerst? Gegen Freunde oder Bots.',
      rules: [
        'Tippe `/snap start`. Freunde drücken **Mitspielen**, dann drückst du **Starten**. Bots nehmen die freien Plätze.',
        'Jede Runde wird eine Karte auf den eigenen Stapel aufgedeckt. Haben zwei sichtbare Karten den gleichen Wert, gewinnst du mit **Snap!** diese Stapel und den Pott. Nach einem falschen Ruf geht dein offener Stapel in den Pott.',
        'Der **Pott** gehört niemandem: Karten, die beim Austeilen übrig blieben oder durch falsche Rufe verloren gingen. Auch seine sichtbare Karte kann ein Paar bilden.',
        '🏆 Wer am Ende die meisten Karten hat, gewinnt.',
      ],
      race: 'der erste Ruf gewinnt. Wer falsch ruft, zahlt zudem allen eine Karte und setzt beim nächsten Paar aus.',
      classic: 'nur ein einzelner Ruf gewinnt.',
      watch: 'nur Bots.',
    },
  },
};
