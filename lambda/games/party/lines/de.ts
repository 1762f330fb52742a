import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/de.ts';
import type { PartyLines } from './en.ts';

const { count } = numbersIn('de');

export const lines: PartyLines = {
  ...base,
  commands: {
    ...base.commands,
    party: 'Ein Spiel starten, bei dem alle im Kanal mitmachen können',
    partyRounds: 'Anzahl der Runden (Standard 40)',
    partyRule: 'Was als Treffer zählt (Standard: pair, zwei mit gleichem Wert)',
  },
  buttons: {
    ...base.buttons,
    score: 'Meine Punkte',
  },
  party: {
    aRule: 'eine der Regeln, die beim Tippen vorgeschlagen werden, etwa `run` oder `today`',
    todaysRule: 'die Regel des heutigen Tagesspiels',
    otherRules:
      'Mit `rule:` spielt ihr nach einer der 28 Regeln des Tagesspiels, mit `rule:today` nach der heutigen.',
    rule: (match) =>
      `Alle können mitspielen, ab jeder Runde. Siehst du ${match}, bringt **Snap!** 50 bis 100 Punkte: je schneller, desto mehr. Falsch drücken kostet 100.`,
    unranked: (rounds) => `Ohne Wertung: Die Bestenliste verlangt mindestens ${rounds} Runden.`,
    playing: (amount) => `${amount} dabei`,
    late: (amount) => `${amount} zu spät`,
    nobody: 'Niemand punktet.',
    right: (amount, time) => `${amount} richtig · Bestzeit ${time}`,
    wrong: (amount, points) => `${amount} falsch · je ${points}`,
    played: (amount) => `${count(amount, 'Person hat', 'Personen haben')} mitgespielt.`,
    score: (points, place, people) => `Deine Punkte: **${points}**. Dein Platz: **${place}** von ${people}.`,
    noScoreYet:
      'Du hast noch keine Punkte. Du bist ab deinem ersten Ruf dabei, sobald die Runde gewertet ist.',
    noScore: 'Du hast in dieser Partie nicht gerufen und daher keine Punkte.',
    full: (most) => `Du hast keine Punkte, weil nur die ersten ${most} Personen gewertet werden.`,
    open: 'alle dürfen mit',
    noMatch: 'Kein Paar!',
    early: (amount) => `${amount} zu früh`,
  },
  invitation: {
    title: 'Partyzeit!',
    text: (minutes) =>
      `Snap für den ganzen Kanal. Die Party beginnt ${minutes} Minuten, nachdem die erste Person beigetreten ist. Bring jemanden mit!`,
    join: 'Mitmachen',
    starts: (when) => `Start: ${when}`,
    lapsed: 'Diese Einladung ist verfallen. `/snap party` startet jederzeit eine Party.',
  },
  refusals: {
    ...base.refusals,
    notInParty: 'Das kann nur, wer die Partie leitet oder schon gerufen hat.',
  },
  help: {
    ...base.help,
    party: {
      title: 'Party',
      pitch: 'Snap für den ganzen Kanal, um Punkte.',
      rules: [
        'Tippe `/snap party`. Es gibt keine Lobby: Alle können mitspielen, ab jeder Runde.',
        'Jede Runde zeigt vier Karten. Haben zwei den gleichen Wert, drück **Snap!** Wer richtig liegt, bekommt 50 bis 100 Punkte: je schneller, desto mehr. Falsch drücken kostet 100.',
        '🏆 Wer nach der letzten Runde die meisten Punkte hat, gewinnt.',
      ],
    },
  },
};
