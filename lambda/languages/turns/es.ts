import type { TurnLines } from './en.ts';

export const lines: TurnLines = {
  clock: {
    waitsFor: (names) => `Esperando a ${names}`,
    lastCall: (when) => `Último aviso: ${when}`,
    claim: (when) => `Reclamar: ${when}`,
    lapses: (when) => `Caduca: ${when}`,
  },
  notices: {
    yourMove: (game, link) => `Te toca en ${game}: ${link}`,
    lastCall: (game, link, when) =>
      `Último aviso en ${game}: ${link}\nSi no juegas, tu rival podrá reclamar la victoria ${when}.`,
    howToFind: '¿No llegas al tablero? Escribe el desafío otra vez, en cualquier canal.',
    howToMute: '`/snap games` los silencia.',
  },
  claims: {
    button: 'Reclamar',
    yourMove: 'Te toca a ti. Solo puedes reclamar mientras la partida espera a otra persona.',
    lastCallFrom: (when) =>
      `Tu rival tiene 12 horas. Después, **Reclamar** le envía un último aviso: ${when}`,
    winFrom: (when) => `Ya tiene su último aviso. Si no juega, ganas con **Reclamar**: ${when}`,
    onItsWay: 'Su último aviso va de camino.',
    wasAway: (when) =>
      `Estuve un tiempo sin conexión, y ese tiempo no cuenta en su contra. Ganas con **Reclamar**: ${when}`,
  },
  list: {
    command: 'Ver tus partidas y los desafíos abiertos, o silenciar sus avisos',
    title: 'Tus partidas',
    yourMove: 'Te toca',
    theirMove: 'Esperando a otros',
    open: 'Desafíos abiertos',
    none: 'No tienes partidas por turnos aquí. Escribe `/war` para desafiar a cualquiera.',
    more: (amount) => `Y ${amount} más.`,
    mute: 'Silenciar avisos',
    unmute: 'Activar avisos',
    muted: 'Silenciado en todos los servidores: solo te llega un último aviso.',
    anyone: 'abierto a cualquiera',
  },
  stopping: {
    which: '¿Qué partida quieres parar? Si juegas en ella, te rindes.',
    button: (number) => `Parar ${number}`,
    notYours: 'Solo sus jugadores, o alguien con Gestionar mensajes, pueden parar una partida aquí.',
  },
};
