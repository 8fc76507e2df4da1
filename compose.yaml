# UNTESTED: this file passes `docker compose config`, but has never been run.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --detach
#   docker compose logs web   # the first start prints the set-up link and the logins
#   docker compose exec web nonsul backup   # into /data, the volume `backups`
#
# For HTTPS, point a domain at this machine, open ports 80 and 443, and add to .env:
#
#   COMPOSE_PROFILES=https
#   NONSUL_DOMAIN=nonsul.example.com
#   NONSUL_PUBLIC_URL=https://nonsul.example.com
#   NONSUL_TRUST_PROXY=1
#
# Put any other setting in .env too. The volume `model` takes 4.3 GB.
name: nonsul

x-nonsul: &nonsul
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://nonsul@db/nonsul
    # Apart from the address, so that the password needs no escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    PORT: 3000
  volumes:
    - backups:/data
    - model:/cache
  depends_on:
    db:
      condition: service_healthy

services:
  web:
    <<: *nonsul
    command: [serve, --no-worker]
    # This machine only. Others come through `https`.
    ports:
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *nonsul
    command: [worker]
    # It has no port to ask.
    healthcheck:
      disable: true

  https:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      NONSUL_DOMAIN: ${NONSUL_DOMAIN:-localhost}
      NONSUL_UPSTREAM: web:3000
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - web

  db:
    image: postgres:17
    restart: unless-stopped
    stop_grace_period: 30s
    shm_size: 256mb
    environment:
      POSTGRES_USER: nonsul
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    # Over TCP, since the image's first start runs a temporary server on its socket alone.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, nonsul]
      interval: 5s
      retries: 12

volumes:
  backups:
  certificates:
  database:
  model:
