# Boonkeeper on PostgreSQL. Put POSTGRES_PASSWORD in a .env file first: see docs/hosting.md.
services:
  app:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://boonkeeper@database/boonkeeper
      # Kept out of the URL, so that no character of it needs escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password and put it in .env}
      BOONKEEPER_URL: ${BOONKEEPER_URL:-}
      BOONKEEPER_DISCORD_TOKEN: ${BOONKEEPER_DISCORD_TOKEN:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    ports:
      - ${BOONKEEPER_LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: boonkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a database password and put it in .env}
    healthcheck:
      # Over TCP: while it first sets itself up, the image answers on its socket only.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "boonkeeper"]
      interval: 5s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data

  # Starts only with COMPOSE_PROFILES=caddy, and then needs an https BOONKEEPER_URL.
  caddy:
    image: caddy:2
    profiles: [caddy]
    restart: unless-stopped
    depends_on:
      - app
    environment:
      BOONKEEPER_URL: ${BOONKEEPER_URL:-}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      # Its certificates. Asking for new ones at every start would run into the issuer's limits.
      - caddy:/data

volumes:
  caddy:
  data:
  database:
