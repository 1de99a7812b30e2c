#!/bin/sh
# A game in curl, from the first card to quitting: sh examples/walkthrough.sh [URL]
set -eu
api=${1:-http://127.0.0.1:8000}

step() { printf '\n== %s\n' "$1"; }
# Leave the Accept header out for JSON.
call() { curl --silent --show-error --header 'Accept: text/plain' "$@"; }

step 'Create a game. Its cards are stacked, so that every run is the same'
created=$(call --fail "$api/games" -d '{"table": "vegas-strip", "cards": "8S 6H 8D 10C 3S 10D KH 9C"}')
echo "$created"
game=$api/games/$(echo "$created" | awk '$1 == "Game" { print $2 }')

step 'Deal, for 25 chips'
call --fail "$game/deal" -d '{"bet": 25}'

step 'Ask for the odds'
call --fail "$game/odds"

step 'Split. With If-Match, the move is made only if the game is still at that version'
call --fail -X POST "$game/split" --header 'If-Match: "1"'

step 'So a repeat of the request, as after a lost reply, is refused'
call -X POST "$game/split" --header 'If-Match: "1"'

step 'Double on the 11'
call --fail -X POST "$game/double"

step 'Stay on the 18'
call --fail -X POST "$game/stay"

step 'Quit'
call --fail -X DELETE "$game" --write-out '%{http_code}\n'
