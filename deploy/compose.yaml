# One container on SQLite, for a NAS or a home server. Settings go in a file named .env beside this one, one a line.
# Put a value that has a $ in single quotes. After a change, run `up` again. From a checkout:
#   echo LOWTIDE_PUBLIC_URL=http://nas.local:4780 >> deploy/.env
#   docker compose --file deploy/compose.yaml up --detach
# `docker compose --file deploy/compose.yaml logs` shows the link for the first account.
name: lowtide
services:
  lowtide:
    build: ..
    init: true
    restart: unless-stopped
    ports: ["${LOWTIDE_PORT:-4780}:${LOWTIDE_PORT:-4780}"]
    # Making it optional would take Compose 2.24, which a NAS may not have.
    env_file: .env
    environment:
      LOWTIDE_PUBLIC_URL: ${LOWTIDE_PUBLIC_URL:?Set it to the address that you will open, such as http://nas.local:4780}
      LOWTIDE_PORT: ${LOWTIDE_PORT:-4780}
    volumes: ["data:/data"]
    # Docker's default keeps every line for good.
    logging: { driver: json-file, options: { max-size: 10m, max-file: "3" } }
volumes:
  data:
