import { Routes } from 'discord.js';
import type { Finding, Installation } from './installation.ts';

/** The bot joins a server only so that `/war` can name it. It asks for no permission. */
const INSTALLS = {
  0: { name: 'server', scopes: ['applications.commands', 'bot'] },
  1: { name: 'user', scopes: ['applications.commands'] },
};

export function checkInstallTypes({ application, discord }: Installation): Finding {
  const current = application.integration_types_config ?? {};
  const missing = Object.entries(INSTALLS).filter(([type]) => !(type in current));
  if (missing.length === 0) return { state: 'server and user installs are on' };

  const names = missing.map(([, { name }]) => name).join(' and ');
  // A private application may not have default install settings.
  const added = missing.map(([type, { scopes }]) => [
    type,
    application.bot_public === false ? {} : { oauth2_install_params: { scopes, permissions: 0 } },
  ]);
  const body = { integration_types_config: { ...current, ...Object.fromEntries(added) } };
  return {
    state: `${names} installs are off`,
    repair: {
      action: `turn on ${names} installs`,
      run: () => discord.call('PATCH', Routes.currentApplication(), body),
    },
  };
}

export function inviteLink(applicationId: string, type: keyof typeof INSTALLS): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    integration_type: String(type),
    scope: INSTALLS[type].scopes.join(' '),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
