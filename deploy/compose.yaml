# Every service in a container of its own. The secrets come from deploy/.env: see docs/operations.md.
name: formwright

x-service: &service
  image: formwright:dev
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 30s
  depends_on:
    migrate: { condition: service_completed_successfully }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
    interval: 10s
    start_period: 60s
  environment:
    DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres/postgres
    REDIS_URL: redis://redis
    FORMWRIGHT_S3_BUCKET: formwright
    AWS_ENDPOINT_URL_S3: http://s3:8333
    AWS_ACCESS_KEY_ID: formwright
    AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?}
    FORMWRIGHT_SECRET_KEY: ${FORMWRIGHT_SECRET_KEY:?}
    FORMWRIGHT_OPERATOR_TOKEN: ${FORMWRIGHT_OPERATOR_TOKEN:-}
    FORMWRIGHT_HOST: 0.0.0.0
    FORMWRIGHT_OPS_PORT: "9464"
    FORMWRIGHT_PUBLIC_URL: ${FORMWRIGHT_PUBLIC_URL:-http://127.0.0.1:8080}
    FORMWRIGHT_DATABASE_CONNECTIONS: "8"
    FORMWRIGHT_MODEL: ${FORMWRIGHT_MODEL:-}
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

services:
  migrate:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [migrate]
    restart: on-failure
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
      s3: { condition: service_healthy }
  api: { <<: *service, command: [service, api], ports: ["127.0.0.1:8080:8080"] }
  orchestrator: { <<: *service, command: [service, orchestrator] }
  render: { <<: *service, command: [service, render] }
  ocr: { <<: *service, command: [service, ocr] }
  table-detect: { <<: *service, command: [service, table-detect] }
  map: { <<: *service, command: [service, map] }
  verify: { <<: *service, command: [service, verify] }
  deliver: { <<: *service, command: [service, deliver] }

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql]
    healthcheck: { test: [CMD, pg_isready, --host=127.0.0.1], interval: 2s, retries: 30 }
  redis:
    image: redis:7.2
    restart: unless-stopped
    # Postgres says what is owed, so Redis need keep nothing.
    command: [--save, ""]
  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -s3, -dir=/data]
    environment:
      AWS_ACCESS_KEY_ID: formwright
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?}
    volumes: [s3:/data]
    healthcheck: { test: [CMD, wget, -qO-, "http://s3:8333/healthz"], interval: 2s, retries: 60 }

volumes:
  postgres:
  s3:
