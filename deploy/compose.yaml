# One machine. Put TRAMITE_HOST, POSTGRES_PASSWORD and any of Trámite's own settings in a .env beside this file.
name: tramite

x-tramite: &tramite
  build: ..
  env_file: .env
  environment:
    APP_URL: https://${TRAMITE_HOST:?the site's host name}
    DATABASE_URL: postgres://tramite:${POSTGRES_PASSWORD:?letters and digits}@postgres/tramite
    TRUST_PROXY: "true"
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s

services:
  web:
    <<: *tramite
    command: web

  realtime:
    <<: *tramite
    command: realtime

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tramite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale-provider=icu --icu-locale=und
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=tramite
      interval: 5s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      TRAMITE_SITE: ${TRAMITE_HOST}
      TRAMITE_WEB: web:3000
      TRAMITE_REALTIME: realtime:3001
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  postgres:
  certificates:
