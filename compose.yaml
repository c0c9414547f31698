# The four roles on ScyllaDB and Redis, on one machine. Settings for Lowtide go in a file named .env beside this one.
name: lowtide

# Docker's default keeps every line for good.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

x-lowtide: &lowtide
  build: .
  logging: *logging
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    LOWTIDE_PUBLIC_URL: ${LOWTIDE_PUBLIC_URL:-http://localhost:4780}
    LOWTIDE_REDIS_URL: redis://redis:6379
    LOWTIDE_CQL_URL: cql://scylla:9042/lowtide?dc=datacenter1
  depends_on:
    redis: { condition: service_healthy }
    scylla: { condition: service_healthy }

services:
  api:
    <<: *lowtide
    command: serve --roles api
    ports: ["127.0.0.1:4780:4780"]
  checker:
    <<: *lowtide
    command: serve --roles checker
  matcher:
    <<: *lowtide
    command: serve --roles matcher
  notifier:
    <<: *lowtide
    command: serve --roles notifier

  # Neither server has a password, so neither publishes a port.
  scylla:
    image: scylladb/scylla:2026.1.11
    logging: *logging
    restart: unless-stopped
    # With one replica, a write must be on disk before it is acknowledged.
    command: --smp 1 --memory 2G --overprovisioned 1 --commitlog-sync batch
    volumes: ["scylla:/var/lib/scylla"]
    healthcheck:
      test: ["CMD", "cqlsh", "scylla", "-e", "SELECT key FROM system.local"]
      interval: 10s
      timeout: 10s
      start_period: 180s
  redis:
    image: redis:7.4
    logging: *logging
    restart: unless-stopped
    # Lowtide rebuilds Redis after every restart, so there is nothing to save.
    command: ["redis-server", "--save", "", "--maxmemory-policy", "noeviction", "--hash-max-listpack-value", "512"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

volumes:
  scylla:
