# UNTESTED: this file passes `docker compose config`, but has never been run.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --detach
#   docker compose logs web   # the first start prints the logins
#   docker compose exec web nonsul backup   # into /data, the volume `backups`
#
# Put any other setting, such as NONSUL_PUBLIC_URL, in .env too.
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
    # This machine only: put an HTTPS proxy in front.
    ports:
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *nonsul
    command: [worker]
    # It has no port to ask.
    healthcheck:
      disable: true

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
  database:
  model:
