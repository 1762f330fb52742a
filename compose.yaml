services:
  snapwar:
    build: .
    env_file:
      - path: .env
        required: false
    # These may also come from the shell.
    environment:
      DISCORD_BOT_TOKEN: ${DISCORD_BOT_TOKEN:?set it in the environment, or in .env beside compose.yaml}
      ALLOWED_SERVERS: ${ALLOWED_SERVERS:-}
      PRIVACY_POLICY_URL: ${PRIVACY_POLICY_URL:-}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
