# `docker compose up` serves the table at http://localhost:8000, with its games in PostgreSQL.
# The variables below can be set in a file named .env beside this one.

name: blackjack

services:
  api:
    build: .
    ports:
      - "127.0.0.1:${BLACKJACK_PORT:-8000}:8000"
    environment:
      BLACKJACK_DATABASE: postgresql://blackjack@database/blackjack
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-local-only}
      # The server cannot tell that its port is published to this machine alone, so these two make it act as on
      # loopback. Before you let others in, name your host and set BLACKJACK_OPEN_NAMES=false.
      BLACKJACK_ALLOW_HOST: ${BLACKJACK_ALLOW_HOST:-localhost}
      BLACKJACK_OPEN_NAMES: ${BLACKJACK_OPEN_NAMES:-true}
      BLACKJACK_WORKERS: ${BLACKJACK_WORKERS:-1}
    # Its health check is in the Dockerfile.
    networks: [default, storage]
    depends_on:
      database:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: blackjack
      # Read at the first start only. No port is published, but on a machine shared with others, set your own.
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP: while it sets itself up, a temporary server already answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=blackjack]
      interval: 3s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

networks:
  storage:
    internal: true

volumes:
  games:
