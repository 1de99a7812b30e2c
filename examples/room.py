"""Two scripts and a bot at one table: python examples/room.py"""

from concurrent.futures import ThreadPoolExecutor

import typer

from blackjack.sdk import BlackjackError, Client, Game


def play(game: Game, bet: int, rounds: int) -> None:
    for _ in range(rounds):
        game.deal(bet)
        while game.wait_for_turn().in_round:
            game.act(game.hint())


def main(url: str = "http://127.0.0.1:8000", table: str = "american", rounds: int = 20) -> None:
    """Seat two scripts that follow the hints beside a bot that plays basic strategy, and print how each did."""
    try:
        with Client(url) as client, ThreadPoolExecutor() as threads:
            room = client.new_room(table, bots=1)
            print(f"Watch at {room.link}")
            games = [room.sit(), room.sit()]
            for future in [threads.submit(play, game, bet, rounds) for game, bet in zip(games, (10, 25), strict=True)]:
                future.result()
            for seat in room.refresh().seats:
                if seat.taken:
                    print(f"Seat {seat.seat}, {'the bot' if seat.bot else 'a script'}: {seat.balance:+}")
            for game in games:
                game.quit()
    except (BlackjackError, ValueError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    typer.run(main)
