# The scaled mode. Put SECRET_KEY and POSTGRES_PASSWORD in .env first: see docs/running.md.
name: rezzy

x-rezzy: &rezzy
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY in .env}
    DATABASE_URL: postgres://rezzy:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@db/rezzy
    REDIS_URL: redis://redis
    REZZY_URL: ${REZZY_URL:-http://localhost:8000}

services:
  web:
    <<: *rezzy
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      db: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 5s
      start_period: 60s

  worker:
    <<: *rezzy
    command: rezzy worker
    stop_grace_period: 1m # Running turns finish first.
    depends_on:
      web: { condition: service_healthy } # It has migrated by then.
    healthcheck:
      test: [CMD-SHELL, "celery --broker $$REDIS_URL inspect ping --destination celery@$$(hostname)"]
      interval: 30s
      timeout: 15s

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rezzy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rezzy]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  database:
  redis:
