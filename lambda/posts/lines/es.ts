import type { PostLines } from './en.ts';

export const lines: PostLines = {
  commands: {
    posts: 'Muestra o ajusta el mensaje diario y la fiesta semanal (requiere Gestionar servidor)',
    hour: 'Publica cada día en este canal a esta hora del servidor, de 0 a 23',
    party: 'El día de la fiesta semanal, u off',
    partyHour: 'La hora de la fiesta semanal, de 0 a 23',
    turn: 'Desactiva todas las publicaciones',
  },
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    EmbedLinks: 'Insertar enlaces',
  },
  refusals: {
    mayNotSet: 'Solo alguien con Gestionar servidor puede ver o cambiar las publicaciones de un servidor.',
    noToken:
      'Este bot no está preparado para publicar. Quien lo administra debe darle `DISCORD_BOT_TOKEN` y, en AWS, desplegarlo con `SCHEDULED_POSTS=true`.',
    notMember: (link) =>
      `Solo puedo publicar en un servidor del que formo parte. [Añádeme a este servidor](<${link}>) y repite el comando.`,
    lacks: (permissions) =>
      `No puedo publicar en este canal. Necesito: **${permissions}**. Concédemelo y repite el comando.`,
    offAlone: 'Usa `turn:off` sin ninguna otra opción.',
    needsHour: 'Las publicaciones están desactivadas. Indica también `hour`, como en `/snap posts hour:9`.',
    needsPartyDay: 'Indica también el día de la fiesta, como en `/snap posts party:friday party-hour:20`.',
    needsPartyHour: 'Indica también la hora de la fiesta, como en `/snap posts party:friday party-hour:20`.',
  },
  status: {
    on: 'Publicaciones activadas',
    off: 'Publicaciones desactivadas',
    stopped: 'Publicaciones detenidas',
    howToTurnOn:
      'Para tener un mensaje cada mañana, escribe `/snap posts hour:9` en el canal que quieras. Añade `party:friday party-hour:20` para una fiesta semanal.',
    howToChange: '`/snap posts turn:off` las desactiva.',
    morning: (channel, time) => `**Mensaje diario:** ${time}, en ${channel}`,
    party: (weekday, time) => `**Fiesta semanal:** ${weekday}, ${time}`,
    noParty: '**Fiesta semanal:** ninguna. Elige una con `party` y `party-hour`.',
    zone: (zone) => `Las horas son de ${zone}. Se cambia con \`/snap settings\`.`,
    next: (when) => `Próxima publicación: ${when}`,
    posting: 'El mensaje de hoy está en camino.',
    retrying: (when) => `Discord aún no ha aceptado el mensaje de hoy. Próximo intento: ${when}`,
    resting: 'Nadie ha jugado en una semana, así que no habrá publicaciones hasta que alguien juegue.',
    badToken:
      'Discord rechaza el token de este bot. Las publicaciones seguirán cuando quien lo administra lo cambie.',
    stoppedAt: (when) => `Detenidas: ${when}. Para reactivarlas, escribe \`/snap posts\` con \`hour\`.`,
  },
  reasons: {
    channelGone: 'El canal se eliminó.',
    noAccess: 'No veo el canal. Debo estar en este servidor y tener allí Ver canal.',
    noPermission: 'En el canal me falta Enviar mensajes o Insertar enlaces.',
    threadLocked: 'El hilo está bloqueado.',
  },
  morning: {
    challenges: 'Desafíos abiertos',
    more: (amount) => `${amount} más: \`/snap games\``,
    party: 'Fiesta semanal',
  },
};
