# One container on SQLite, for a NAS or a home server. From a checkout:
#   LOWTIDE_PUBLIC_URL=http://nas.local:4780 docker compose --file deploy/compose.yaml up --detach
# `docker compose --file deploy/compose.yaml logs` shows the link for the first account.
name: lowtide
services:
  lowtide:
    build: ..
    init: true
    restart: unless-stopped
    ports: ["4780:4780"]
    environment:
      LOWTIDE_PUBLIC_URL: ${LOWTIDE_PUBLIC_URL:?Set it to the address that you will open, such as http://nas.local:4780}
      LOWTIDE_SMTP_URL: ${LOWTIDE_SMTP_URL:-}
      LOWTIDE_ALLOW_HOSTS: ${LOWTIDE_ALLOW_HOSTS:-}
    volumes: ["data:/data"]
    # Docker's default keeps every line for good.
    logging: { driver: json-file, options: { max-size: 10m, max-file: "3" } }
volumes:
  data:
