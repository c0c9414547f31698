name: ScyllaDB

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  suite:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      LOWTIDE_CQL_URL: cql://127.0.0.1:9042/lowtide?dc=datacenter1
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      # Tests that kill the database start a Cassandra of their own, which needs this Java.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: sudo apt-get update && sudo apt-get install --yes redis-server
      - name: Start ScyllaDB
        # The tests' clocks jump weeks ahead, and ScyllaDB would refuse their write times.
        run: |
          docker run --detach --name scylla --publish 127.0.0.1:9042:9042 scylladb/scylla:2026.1.11 \
            --smp 1 --memory 3G --overprovisioned 1 --developer-mode 1 --broadcast-rpc-address 127.0.0.1 \
            --auto-snapshot 0 --restrict-future-timestamp 0
          timeout 300 bash -c 'until docker logs scylla 2>&1 | grep -q "Starting listening for CQL clients"; do sleep 2; done'
      - run: npm run test:cluster
      - if: failure()
        run: docker logs --tail 300 scylla

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: docker compose up --build --wait --wait-timeout 600
      - run: docker compose exec -T api lowtide user add someone@example.org
      - run: curl --fail --silent --output /dev/null http://localhost:4780/downloads/lowtide-chrome.zip
      - if: failure()
        run: docker compose logs --tail 100
