import type { Lines } from './en.ts';
import { numbersIn } from './numbers.ts';

const { seconds } = numbersIn('es');

export const lines: Lines = {
  seconds,
  forgottenName: 'Alguien',
  commands: {
    snap: 'Juega al Snap',
    stats: 'Muestra las estadísticas de alguien en este servidor',
    user: 'De quién (por defecto, las tuyas)',
    leaderboard: 'Muestra a los mejores de este servidor',
    help: 'Cómo se juega',
    forget: 'Borra tus estadísticas y tu nombre de las repeticiones',
    settings: 'Muestra o cambia los ajustes de este servidor (requiere Gestionar servidor)',
    period: 'Qué periodo (por defecto, el de cada lista)',
    reset: 'Vacía la clasificación, o quita a una persona (requiere Gestionar servidor)',
    resetUser: 'A quién quitar (por defecto, a todos)',
    game: 'De qué juego (por defecto, un resumen)',
    resetList: 'Qué listas vaciar (por defecto, todas menos los títulos)',
    shout: '¡Grita Snap!',
    board: 'Mueve la mesa al final del canal',
    stop: 'Termina la partida de este canal. Si estás jugando, te rindes',
  },
  buttons: {
    cancel: 'Cancelar',
    rematch: 'Revancha',
    replay: 'Repetición',
    transcript: 'Transcripción',
    erase: 'Borrar mis datos',
    reset: 'Reiniciar',
    snap: '¡Snap!',
    resume: 'Reanudar',
    stuck: 'Pulsa si se atasca',
  },
  lobby: {
    seat: (seat) => `Jugador ${seat}`,
  },
  permissions: {
    UseExternalApps: 'Usar aplicaciones externas',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    EmbedLinks: 'Insertar enlaces',
  },
  final: {
    title: 'Fin de la partida',
    wins: (name) => `¡Gana ${name}!`,
    ahead: (name) => `${name} iba ganando.`,
    tie: 'Hay empate.',
    series: (scores) => `Serie: ${scores}`,
    seed: 'Semilla',
    fingerprint: 'Huella',
  },
  notices: {
    cancelled: 'Partida cancelada',
    declined: 'Reto rechazado',
    lapsed: 'Reto caducado',
    playAgain: (command) => `Escribe ${command} para jugar.`,
    moving: 'La mesa viene hacia aquí…',
    moved: 'Esta partida sigue en otro mensaje.',
    closed: 'Partida cerrada',
    previews: '¿No ves nada? Activa la vista previa de enlaces.',
    private:
      'Discord solo te mostró esto a ti, así que aquí no se puede jugar. Puede deberse al modo lento, a AutoMod o a tus permisos. Prueba otro canal, o pregunta a un administrador.',
    pausedTitle: 'En pausa',
    paused: 'Hace rato que nadie pulsa. Las cartas están a salvo. Pulsa **Reanudar** para seguir.',
    abandoned: 'Partida caducada',
  },
  replies: {
    badOption: (name, allowed) => `\`${name}\` debe ser ${allowed}. Vuelve a intentarlo.`,
    range: (min, max) => `un número entero de ${min} a ${max}`,
    oneOf: (choices) => `uno de estos: ${choices}`,
    someone: 'una persona',
    transcript:
      'Aquí tienes la partida en texto (en inglés) y su registro. `snapwar replay` comprueba el reparto con él.',
    confirmForget:
      '¿Borrar tus estadísticas de todos los servidores y tu nombre de las repeticiones y las partidas por turnos? También retira tus desafíos abiertos y reactiva tus avisos. No se puede deshacer.',
    forgotten:
      'Listo. Tus estadísticas se han borrado, y también tu nombre de las repeticiones y las partidas por turnos.',
    whatStays: [
      '**Lo que queda**',
      '- Los mensajes ya publicados, como mesas y resultados compartidos. Un moderador puede borrarlos.',
      '- Las transcripciones que alguien haya descargado.',
      '- Tu ID de usuario en las repeticiones (30 días), y en las partidas en curso y las listas de partidas recientes hasta que caduquen. Una carrera, fiesta o War en marcha muestra tu nombre hasta que acabe.',
      '- Tu ID de usuario en un servidor que te excluya de sus listas.',
    ].join('\n'),
    kept: 'No se ha borrado nada.',
    privateBoard: (permission) =>
      `Aquí solo tú verías la mesa, porque no tienes el permiso ${permission}. Pide que me añadan al servidor, o juega por mensaje directo.`,
    silenced: (when) =>
      `Discord me hace esperar; las cartas están a salvo. Vuelve a pulsar después.\nFin de la espera: ${when}`,
    reset: 'Listo. Ya no está en la clasificación.',
    newSeason: 'Listo. Empieza una nueva temporada.',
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
    over: 'Esa partida ha terminado. Escribe `/snap start` o `/war` para jugar otra.',
    staleButton: 'Ese botón ya no funciona. Usa la mesa más reciente, o escribe `/snap help`.',
    unknownCommand: 'No conozco ese comando. Escribe `/snap help` para ver los que hay.',
    expired:
      'Las repeticiones se guardan 30 días y esta ya no está. Escribe `/snap start` o `/war` para jugar otra vez.',
    overloaded: 'Ahora mismo llevo todas las partidas que puedo. Inténtalo de nuevo en unos minutos.',
    tryAgain: 'No he podido terminar a tiempo. Inténtalo de nuevo.',
    damaged:
      'Los datos guardados están dañados y no los he tocado. Empieza otra partida y avisa a quien administra el bot.',
    newer:
      'Esto lo guardó un Snapwar más nuevo y no lo he tocado. Pide a quien administra el bot que lo actualice.',
    mayNotReset: 'Solo alguien con Gestionar servidor puede reiniciar la clasificación.',
    mayNotSet: 'Solo alguien con Gestionar servidor puede ver o cambiar los ajustes de un servidor.',
    notAllowedHere: 'Este bot solo juega en los servidores que ha elegido quien lo administra.',
    unaimed:
      'Ese botón acababa de aparecer, así que entendí que ibas a por el anterior. Si era este, púlsalo otra vez.',
    alreadyMoving: 'La mesa ya se está moviendo. Espera un momento.',
    mayNotStop: 'Solo quien organiza, o alguien con Gestionar mensajes, puede detener la partida. Pídeselo.',
    noGame: 'No hay ninguna partida así en este canal. Escribe `/snap start` o `/snap party` para abrir una.',
  },
  stats: {
    title: (name) => `Estadísticas de ${name}`,
    none: (name) => `${name} aún no ha terminado ninguna partida aquí. ¡Abre una con \`/snap start\`!`,
    leaderboard: 'Clasificación',
    empty: 'Aún no hay nadie en esta clasificación. ¡Estrénala: escribe `/snap start` y gana a otra persona!',
    place: (place) => `Puesto ${place}`,
  },
  resets: {
    forEveryone: '¿Borrar esto para todos en este servidor?',
    forOne: (name) => `¿Borrar esto para ${name} en este servidor?`,
    titles: 'Los títulos del mes',
    restStays:
      'Se conservan los títulos, las rachas, los récords, el número de partidas y las demás listas. Los puestos se pueden volver a ganar. No se puede deshacer.',
    listsStay: 'Se conservan todas las listas, y nadie más gana esos meses. No se puede deshacer.',
    done: (what) => `Listo. Borrado: ${what}`,
  },
  bars: {
    howTo:
      'Para dejar a alguien fuera de las listas, escribe `/snap reset user:` con su nombre y pulsa **Excluir**.',
    keepOff: 'Excluir',
    letBack: 'Readmitir',
    offer: '**Excluir** además le deja fuera de todas las listas de aquí, hasta que le readmitas.',
    done: 'Listo. Puede seguir jugando, pero no saldrá en ninguna lista hasta que le readmitas con `/snap reset`.',
    full: (most) =>
      `Este servidor ya excluye de sus listas a ${most} personas, que es el máximo. \`/snap settings\` las muestra.`,
    confirmLift: (name) =>
      `${name} está fuera de las listas de este servidor. ¿Dejar que vuelva a ganarse un puesto?`,
    notice: 'Fuera de las listas de aquí, por decisión de un administrador.',
    lifted: 'Listo. Sus partidas vuelven a contar para las listas.',
    listed: 'Fuera de las listas (`/snap reset` readmite a alguien):',
  },
  settings: {
    title: 'Ajustes del servidor',
    language: 'El idioma de mesas y listas (por defecto, el del anfitrión o el del servidor de comunidad)',
    pace: 'El ritmo de carreras y fiestas, si el anfitrión no elige otro (por defecto: normal)',
    cards: 'Cómo se ven las cartas (por defecto, imágenes, si el bot las tiene)',
    timezone: 'Cuándo cambian el día y el mes (por defecto: UTC)',
    aZone: 'una zona horaria de la IANA, como `Europe/Madrid` o `America/Mexico_City`',
    nextDay: (when) => `El próximo día empieza ${when}.`,
    noPictures: 'Este bot no tiene imágenes de cartas, así que serán texto hasta que se suban.',
    saved: 'Guardado. Vale desde la próxima partida.',
    howToChange: 'Para cambiar uno, escribe `/snap settings` con esa opción. `default` lo restablece.',
  },
  help: {
    title: 'Cómo se juega',
    choose: 'Pulsa un juego para ver sus reglas.',
    more: 'Más',
    back: 'Volver',
    deal: 'La huella de una partida nueva fija sus cartas. Anótala para comprobar el reparto después.',
    privacy: 'Política de privacidad',
  },
};
