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
      # The server cannot tell that `ports` above publishes on loopback only. Delete this line if you change that.
      BLACKJACK_PUBLISHED_ON_LOOPBACK: "true"
      # The other options of `blackjack serve` are passed through if they are set.
      BLACKJACK_ALLOW_HOST: ${BLACKJACK_ALLOW_HOST:-}
      BLACKJACK_OPEN_NAMES: ${BLACKJACK_OPEN_NAMES:-}
      BLACKJACK_WORKERS: ${BLACKJACK_WORKERS:-}
      BLACKJACK_ACCESS_LOG: ${BLACKJACK_ACCESS_LOG:-}
      BLACKJACK_METRICS: ${BLACKJACK_METRICS:-}
      BLACKJACK_ROOT_PATH: ${BLACKJACK_ROOT_PATH:-}
      BLACKJACK_ALLOW_ORIGIN: ${BLACKJACK_ALLOW_ORIGIN:-}
      BLACKJACK_FORWARDED_ALLOW_IPS: ${BLACKJACK_FORWARDED_ALLOW_IPS:-}
      BLACKJACK_NEW_PLAYERS: ${BLACKJACK_NEW_PLAYERS:-}
      BLACKJACK_MAX_GAMES: ${BLACKJACK_MAX_GAMES:-}
      BLACKJACK_MAX_PLAYER_GAMES: ${BLACKJACK_MAX_PLAYER_GAMES:-}
      BLACKJACK_IDLE_GAME_DAYS: ${BLACKJACK_IDLE_GAME_DAYS:-}
      BLACKJACK_IDLE_TOKEN_DAYS: ${BLACKJACK_IDLE_TOKEN_DAYS:-}
      BLACKJACK_MAX_FAILED_SIGN_INS: ${BLACKJACK_MAX_FAILED_SIGN_INS:-}
      BLACKJACK_MAX_CREATIONS: ${BLACKJACK_MAX_CREATIONS:-}
      BLACKJACK_MAX_ANALYSES: ${BLACKJACK_MAX_ANALYSES:-}
      BLACKJACK_MAX_SIMULATION_ROUNDS: ${BLACKJACK_MAX_SIMULATION_ROUNDS:-}
      BLACKJACK_MAX_ROOMS: ${BLACKJACK_MAX_ROOMS:-}
      BLACKJACK_MAX_LEARNING: ${BLACKJACK_MAX_LEARNING:-}
      BLACKJACK_MAX_NEW_ROOMS: ${BLACKJACK_MAX_NEW_ROOMS:-}
      BLACKJACK_MAX_ROUNDS: ${BLACKJACK_MAX_ROUNDS:-}
      BLACKJACK_MAX_ADDRESS_SHARE: ${BLACKJACK_MAX_ADDRESS_SHARE:-}
      BLACKJACK_MAX_ADDRESS_SEATS: ${BLACKJACK_MAX_ADDRESS_SEATS:-}
      BLACKJACK_MAX_STREAMS: ${BLACKJACK_MAX_STREAMS:-}
      BLACKJACK_MAX_ADDRESS_STREAMS: ${BLACKJACK_MAX_ADDRESS_STREAMS:-}
    # Its health check is in the Dockerfile.
    networks: [default, storage]
    depends_on:
      password:
        condition: service_completed_successfully
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: blackjack
      # No port is published, but on a machine shared with others, set your own.
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    networks: [storage]
    healthcheck:
      # Over TCP: during initialisation, a temporary server already answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=blackjack]
      interval: 3s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

  # PostgreSQL reads its password at the first start only. This sets it at each `up`, over the socket, which needs none.
  password:
    image: postgres:17
    environment:
      POSTGRES_PASSWORD: *password
    command:
      - sh
      - -c
      - >-
        echo "ALTER ROLE blackjack PASSWORD :'password'" |
        psql --username=blackjack --dbname=postgres --set=ON_ERROR_STOP=1 --set=password="$$POSTGRES_PASSWORD"
    volumes:
      - socket:/var/run/postgresql
    network_mode: none
    depends_on:
      database:
        condition: service_healthy

networks:
  storage:
    internal: true

volumes:
  games:
  socket:
