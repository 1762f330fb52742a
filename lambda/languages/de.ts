import type { Lines } from './en.ts';
import { numbersIn } from './numbers.ts';

const { seconds } = numbersIn('de');

export const lines: Lines = {
  seconds,
  forgottenName: 'Jemand',
  commands: {
    snap: 'Snap spielen',
    stats: 'Die Statistik einer Person auf diesem Server zeigen',
    user: 'Wessen Statistik (Standard: deine)',
    leaderboard: 'Die Besten dieses Servers zeigen',
    help: 'So wird gespielt',
    forget: 'Deine Statistik und deinen Namen in Wiederholungen löschen',
    settings: 'Die Einstellungen dieses Servers zeigen oder ändern (nur mit „Server verwalten“)',
    period: 'Welcher Zeitraum (Standard: je nach Liste)',
    reset: 'Die Bestenliste leeren oder eine Person streichen (nur mit „Server verwalten“)',
    resetUser: 'Wessen Wertung (Standard: die aller)',
    game: 'Die Listen welches Spiels (Standard: eine Übersicht)',
    resetList: 'Welche Listen (Standard: alle außer den Titeln)',
    shout: 'Snap! rufen',
    board: 'Den Tisch ans Ende des Kanals holen',
    stop: 'Die Partie in diesem Kanal beenden. Wer mitspielt, gibt damit auf',
  },
  buttons: {
    cancel: 'Abbrechen',
    rematch: 'Revanche',
    replay: 'Wiederholung',
    transcript: 'Protokoll',
    erase: 'Meine Daten löschen',
    reset: 'Zurücksetzen',
    snap: 'Snap!',
    resume: 'Fortsetzen',
    stuck: 'Drück, falls es hängt',
  },
  lobby: {
    seat: (seat) => `Spieler ${seat}`,
  },
  permissions: {
    UseExternalApps: 'Externe Apps verwenden',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    EmbedLinks: 'Links einbetten',
  },
  final: {
    title: 'Spiel vorbei',
    wins: (name) => `${name} gewinnt!`,
    ahead: (name) => `${name} lag vorn.`,
    tie: 'Unentschieden.',
    series: (scores) => `Serie: ${scores}`,
    seed: 'Startwert',
    fingerprint: 'Fingerabdruck',
  },
  notices: {
    cancelled: 'Partie abgebrochen',
    declined: 'Herausforderung abgelehnt',
    lapsed: 'Herausforderung verfallen',
    playAgain: (command) => `Tippe ${command}, um zu spielen.`,
    moving: 'Der Tisch kommt hierher…',
    moved: 'Diese Partie läuft in einer anderen Nachricht weiter.',
    closed: 'Partie geschlossen',
    previews: 'Nichts zu sehen? Schalte Linkvorschauen ein.',
    private:
      'Discord zeigt dies nur dir, also kann hier nicht gespielt werden. Das kann am Slow-Modus, an AutoMod oder an deinen Berechtigungen liegen. Versuch einen anderen Kanal, oder frag einen Admin.',
    pausedTitle: 'Pausiert',
    paused: 'Lange hat niemand gedrückt. Die Karten sind sicher. Drück **Fortsetzen**, um weiterzuspielen.',
    abandoned: 'Partie verfallen',
  },
  replies: {
    badOption: (name, allowed) => `Für \`${name}\` ist nur erlaubt: ${allowed}. Versuch es noch einmal.`,
    range: (min, max) => `eine ganze Zahl von ${min} bis ${max}`,
    oneOf: (choices) => choices,
    someone: 'eine Person',
    transcript:
      'Hier ist die Partie als (englischer) Text und ihre Aufzeichnung. Damit prüft `snapwar replay` das Austeilen.',
    confirmForget:
      'Deine Statistik auf allen Servern und deinen Namen in Wiederholungen und zugbasierten Partien löschen? Damit ziehst du auch offene Herausforderungen zurück und schaltest Pings wieder an. Das ist endgültig.',
    forgotten:
      'Erledigt. Deine Statistik ist gelöscht, ebenso dein Name in Wiederholungen und zugbasierten Partien.',
    whatStays: [
      '**Was bleibt**',
      '- Bereits gepostete Nachrichten, etwa Tische und geteilte Ergebnisse. Moderatoren können sie löschen.',
      '- Protokolle, die jemand heruntergeladen hat.',
      '- Deine Nutzer-ID in Wiederholungen (30 Tage) sowie in laufenden Partien und Listen kürzlicher Partien, bis sie ablaufen. Läuft gerade ein Rennen, eine Party oder War, steht dein Name dort bis zum Ende.',
      '- Deine Nutzer-ID auf einem Server, der dich von seinen Listen ausschließt.',
    ].join('\n'),
    kept: 'Es wurde nichts gelöscht.',
    privateBoard: (permission) =>
      `Hier würdest nur du den Tisch sehen, weil dir die Berechtigung „${permission}“ fehlt. Lass mich zum Server hinzufügen, oder spiel per Direktnachricht.`,
    silenced: (when) =>
      `Discord lässt mich warten; die Karten sind sicher. Drück danach noch einmal.\nEnde der Wartezeit: ${when}`,
    reset: 'Erledigt. Die Person steht nicht mehr auf der Bestenliste.',
    newSeason: 'Erledigt. Eine neue Saison hat begonnen.',
    shouted: 'Gesendet. Wenn es zählt, zeigt es der Tisch.',
    tooLate: 'Zu spät: Die Runde war vorbei. Es kostet dich nichts.',
    justMoved: (link) =>
      `Der Tisch wurde gerade verschoben: ${link}\nEine Minute lang können das nur die Spielleitung und die Moderation.`,
    resumed: 'Die Partie war pausiert und geht weiter.',
    notDealing: 'Gerade werden keine Karten aufgedeckt. Ruf, wenn zwei mit gleichem Wert liegen.',
    stopped: 'Die Partie ist beendet.',
    lobbyOpen: (link) => `Hier ist schon ein Tisch offen: ${link}\nSetz dich dazu.`,
    busy: (link) =>
      `In diesem Kanal läuft schon eine Partie: ${link}\nWer sie leitet, kann sie mit \`/snap stop\` beenden.`,
    entered: (link) => `Du bist dabei: ${link}`,
    pressOnBoard: (label, link) => `Drück am Tisch **${label}**, um weiterzuspielen: ${link}`,
  },
  refusals: {
    over: 'Diese Partie ist vorbei. Tippe `/snap start` oder `/war` für eine neue.',
    staleButton: 'Dieser Knopf gilt nicht mehr. Nimm den neuesten Tisch, oder tippe `/snap help`.',
    unknownCommand: 'Diesen Befehl kenne ich nicht. `/snap help` zeigt alle.',
    expired:
      'Wiederholungen bleiben 30 Tage gespeichert, und diese ist weg. Tippe `/snap start` oder `/war` für eine neue Partie.',
    overloaded:
      'Ich leite gerade so viele Spiele, wie ich kann. Bitte versuch es in ein paar Minuten noch einmal.',
    tryAgain: 'Das habe ich nicht rechtzeitig geschafft. Bitte versuch es noch einmal.',
    damaged:
      'Die gespeicherten Daten sind beschädigt; ich lasse sie unberührt. Starte eine neue Partie und sag der Person Bescheid, die den Bot betreibt.',
    newer:
      'Das stammt von einem neueren Snapwar; ich lasse es unberührt. Bitte die Person, die den Bot betreibt, um ein Update.',
    mayNotReset: 'Die Bestenliste zurücksetzen kann nur, wer den Server verwalten darf.',
    mayNotSet: 'Die Einstellungen eines Servers sehen und ändern kann nur, wer ihn verwalten darf.',
    notAllowedHere: 'Dieser Bot spielt nur auf ausgewählten Servern.',
    unaimed:
      'Dieser Knopf war gerade erst erschienen, daher galt dein Druck wohl dem vorigen. Wenn du ihn meintest, drück noch einmal.',
    alreadyMoving: 'Der Tisch ist schon unterwegs. Einen Moment.',
    mayNotStop: 'Beenden kann nur, wer die Partie leitet oder Nachrichten verwalten darf. Frag dort nach.',
    noGame:
      'In diesem Kanal läuft keine solche Partie. Tippe `/snap start` oder `/snap party`, um eine zu eröffnen.',
  },
  stats: {
    title: (name) => `Statistik von ${name}`,
    none: (name) => `${name} hat hier noch keine Partie beendet. \`/snap start\` eröffnet eine!`,
    leaderboard: 'Bestenliste',
    empty:
      'Auf dieser Bestenliste steht noch niemand. Mach den Anfang: Tippe `/snap start` und gewinne gegen einen Menschen!',
    place: (place) => `Platz ${place}`,
  },
  resets: {
    forEveryone: 'Das hier für alle auf diesem Server löschen?',
    forOne: (name) => `Das hier für ${name} auf diesem Server löschen?`,
    titles: 'Die Titel der Champions',
    restStays:
      'Titel, Serien, Bestzeiten und die Zahl der Partien bleiben, ebenso jede andere Liste. Plätze lassen sich neu erspielen. Das ist endgültig.',
    listsStay: 'Alle Listen bleiben, und diese Monate bekommen keinen anderen Champion. Das ist endgültig.',
    done: (what) => `Erledigt. Gelöscht: ${what}`,
  },
  bars: {
    howTo:
      'Um jemanden von den Listen fernzuhalten, tippe `/snap reset user:` mit dem Namen und drück **Sperren**.',
    keepOff: 'Sperren',
    letBack: 'Freigeben',
    offer: '**Sperren** hält die Person zudem von allen Listen hier fern, bis du sie freigibst.',
    done: 'Erledigt. Die Person kann weiter spielen, kommt aber auf keine Liste, bis du sie mit `/snap reset` freigibst.',
    full: (most) =>
      `Dieser Server hat schon ${most} Personen für seine Listen gesperrt; mehr geht nicht. \`/snap settings\` zeigt sie.`,
    confirmLift: (name) => `${name} ist für die Listen dieses Servers gesperrt. Wieder freigeben?`,
    notice: 'Von einem Admin für die Listen hier gesperrt.',
    lifted: 'Erledigt. Die Partien der Person zählen wieder für die Listen.',
    listed: 'Für die Listen gesperrt (`/snap reset` gibt jemanden frei):',
  },
  settings: {
    title: 'Servereinstellungen',
    language: 'Die Sprache von Tischen und Listen (Standard: die des Hosts oder des Community-Servers)',
    pace: 'Das Tempo von Rennen und Partys, wenn der Host keines wählt (Standard: normal)',
    cards: 'Wie Karten aussehen (Standard: Bilder, wenn der Bot welche hat)',
    timezone: 'Wann Tag und Monat wechseln (Standard: UTC)',
    aZone: 'eine IANA-Zeitzone, etwa `Europe/Berlin` oder `America/Los_Angeles`',
    nextDay: (when) => `Der nächste Tag beginnt ${when}.`,
    noPictures: 'Dieser Bot hat keine Kartenbilder. Bis sie hochgeladen sind, bleiben Karten Text.',
    saved: 'Gespeichert. Es gilt ab der nächsten Partie.',
    howToChange: 'Zum Ändern tippe `/snap settings` mit der Option. `default` setzt sie zurück.',
  },
  help: {
    title: 'So wird gespielt',
    choose: 'Drück auf ein Spiel, um seine Regeln zu lesen.',
    more: 'Mehr',
    back: 'Zurück',
    deal: 'Der Fingerabdruck einer neuen Partie legt ihre Karten fest. Notiere ihn, um das Austeilen später zu prüfen.',
    privacy: 'Datenschutzerklärung',
  },
};
