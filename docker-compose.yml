# Sayso on PostgreSQL and Temporal. docs/guides/operate.md has the steps.
name: sayso

x-confined: &confined
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-often: &often
  interval: 5s
  timeout: 5s
  retries: 12
  start_period: 1m

x-sayso: &sayso
  <<: *confined
  build: .
  init: true
  restart: unless-stopped
  # Requests in flight get 40 s, and then so do the calls that outlived them.
  stop_grace_period: 90s
  # Your own SAYSO_* settings, and the variables that the policy names.
  env_file: [{path: deploy/sayso.env, required: false}]
  environment:
    SAYSO_DATABASE_URL: postgresql://sayso@postgres:5432/sayso
    PGPASSWORD: ${SAYSO_DB_PASSWORD:?put a password of your own in .env}
    SAYSO_SECRET_KEY: ${SAYSO_SECRET_KEY:?put 32 or more random characters in .env}
    SAYSO_LOG_FORMAT: json
    SAYSO_QDRANT_URL: http://qdrant:6333
    SAYSO_REDIS_URL: redis://redis:6379
    SAYSO_TEMPORAL_UI_URL: http://127.0.0.1:8233
    TEMPORAL_ADDRESS: temporal:7233
    TEMPORAL_NAMESPACE: sayso
  # The folder and not the file, or a policy that an editor replaced would not be seen.
  volumes: ["./deploy/policy:/etc/sayso:ro"]

x-temporal-tools: &temporal-tools
  <<: *confined
  image: temporalio/admin-tools:1.31.0
  user: temporal
  entrypoint: [sh]
  volumes: ["./deploy/temporal:/deploy:ro"]

services:
  postgres:
    <<: *confined
    image: postgres:16.11-bookworm
    user: postgres
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
      SAYSO_DB_PASSWORD: ${SAYSO_DB_PASSWORD:?put a password of your own in .env}
      TEMPORAL_DB_PASSWORD: ${TEMPORAL_DB_PASSWORD:?put a password of your own in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./deploy/postgres:/docker-entrypoint-initdb.d:ro
    healthcheck:
      <<: *often
      # Over TCP, on which the server that runs the first start's scripts does not listen.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]

  temporal-schema:
    <<: *temporal-tools
    command: [/deploy/schema.sh]
    environment:
      SQL_PASSWORD: ${TEMPORAL_DB_PASSWORD:?put a password of your own in .env}
    depends_on:
      postgres: {condition: service_healthy}

  temporal:
    <<: *confined
    image: temporalio/server:1.31.0
    user: temporal
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_DB_PASSWORD:?put a password of your own in .env}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /deploy/dynamic.yaml
    volumes: ["./deploy/temporal:/deploy:ro"]
    healthcheck:
      <<: *often
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
    depends_on:
      temporal-schema: {condition: service_completed_successfully}

  temporal-namespace:
    <<: *temporal-tools
    command: [/deploy/namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: sayso
    depends_on:
      temporal: {condition: service_healthy}

  temporal-ui:
    <<: *confined
    image: temporalio/ui:2.49.1
    user: temporal
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: sayso
    ports: ["127.0.0.1:8233:8080"]
    healthcheck:
      <<: *often
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
    depends_on:
      temporal-namespace: {condition: service_completed_successfully}

  # Neither of these two has a volume, and nothing waits for them: what they hold is made again from PostgreSQL.
  redis:
    <<: *confined
    image: redis:8.2.1-bookworm
    user: redis
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, ping]

  qdrant:
    <<: *confined
    image: qdrant/qdrant:v1.15.5-unprivileged
    user: "1000"
    restart: unless-stopped
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    healthcheck:
      <<: *often
      # The image has no HTTP client.
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/6333"]

  migrate:
    <<: *sayso
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  # It does not wait for Temporal: without it, calls and decisions are still taken.
  api:
    <<: *sayso
    command: [api]
    ports: ["127.0.0.1:8400:8400"]
    healthcheck:
      <<: *often
      test: [CMD, python, /opt/sayso/health.py, api]
    depends_on:
      migrate: {condition: service_completed_successfully}

  worker:
    <<: *sayso
    command: [worker]
    healthcheck:
      test: [CMD, python, /opt/sayso/health.py, worker]
      interval: 30s
      timeout: 20s
      start_period: 1m
    depends_on:
      migrate: {condition: service_completed_successfully}
      temporal-namespace: {condition: service_completed_successfully}

volumes:
  postgres:
