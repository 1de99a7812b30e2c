"""Plans one game, or each game of a list, and prints the answer."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

import typer

from blackjack.cli.answers import Format, Sources, explain, print_as, read_request
from blackjack.cli.common import INTERRUPTED, fail
from blackjack.cli.file_options import file_name, read_with
from blackjack.cli.lab.plan_text import plan_text
from blackjack.cli.lab.progress import last_result, progress_bar
from blackjack.cli.lab.ranking_text import ranking_text, short_name
from blackjack.cli.table_options import table_heading
from blackjack.contract.files import LineProblem, ListedGame
from blackjack.contract.lab import Plan
from blackjack.inputs.base import InvalidInput
from blackjack.inputs.files import read_games
from blackjack.inputs.lab import PlanRequest
from blackjack.lab import cores
from blackjack.plain_text import printable
from blackjack.use_cases import lab
from blackjack.views.figures import rounded
from blackjack.views.lab_csv import plan_rows
from blackjack.views.ranking import PlannedGame, Ranking, ranked

Fields = dict[str, object]
_REFUSED_LINES = 1
"""The exit status if a line is left out, as it is for `cat` when one of its files is."""


def plan_one(fields: Fields, output: Format) -> None:
    request = read_request(PlanRequest, **fields)
    results = lab.plan(request.experiment(), cores())
    plan = last_result(results, request.rounds, _hourly)
    title, rules = table_heading(request)
    if output != "text":
        typer.echo(f"{plan.summary}\n{title}\n{rules}", err=True)
    game = _planned(request, plan, line=None, name=title, table=None, rules=plan.rule_string)
    print_as(output, plan, lambda: plan_text(game), lambda: plan_rows([game]))
    if plan.rounds < request.rounds:
        raise typer.Exit(INTERRUPTED)


def plan_list(path: str, fields: Fields, files: Sources, output: Format) -> NoReturn:
    # The options are checked once, and not blamed on every row. One seed then repeats the whole ranking.
    common = read_request(PlanRequest, **fields)
    fields = fields | {"seed": secrets.randbits(48) if common.seed is None else common.seed}
    sources = {**files, "others": "the other players" if fields["others"] is None else None}
    listed = read_with(read_games, path)
    for problem in listed.problems:
        _report(path, problem)
    planned: dict[int, PlannedGame] = {}
    refused: list[LineProblem] = []
    with progress_bar() as bar, suppress(KeyboardInterrupt):
        task = bar.add_task("Preparing", total=len(listed.games))
        for done, game in enumerate(listed.games):
            title = f"{done + 1} of {len(listed.games)}: {short_name(game.name)}"
            bar.update(task, description=title, completed=done)
            try:
                for so_far in _plans(game, fields, common):
                    planned[game.line] = so_far
                    completed = done + so_far.plan.rounds / common.rounds
                    bar.update(task, description=f"{title}, {_hourly(so_far.plan)}", completed=completed)
            except InvalidInput as error:
                refused.append(LineProblem(game.line, explain(error.errors, sources)))
    if len(refused) == len(listed.games) > 1 and len({problem.message for problem in refused}) == 1:
        fail(refused[0].message)  # the options are at fault
    for problem in refused:
        _report(path, problem)
    problems = sorted([*listed.problems, *refused], key=lambda problem: problem.line)
    reached = {*planned, *(problem.line for problem in refused)}
    ranking = Ranking(ranked(planned.values()), problems, [one.line for one in listed.games if one.line not in reached])
    if ranking.games:
        print_as(output, ranking, lambda: ranking_text(ranking, common), lambda: plan_rows(ranking.games))
    interrupted = ranking.not_reached or any(game.plan.rounds < common.rounds for game in ranking.games)
    raise typer.Exit(INTERRUPTED if interrupted else _REFUSED_LINES if problems else 0)


def _plans(game: ListedGame, fields: Fields, common: PlanRequest) -> Iterator[PlannedGame]:
    """The game with its plan so far. `--others` and `--rounds-per-hour` replace the row's own."""
    own: Fields = {"others": game.others, "rounds_per_hour": game.rounds_per_hour}
    own |= {name: value for name, value in fields.items() if value is not None}
    if common.spread and common.spread.ratio > game.max_spread:
        own["spread"] = game.max_spread
    request = read_request(PlanRequest, **own, table=game.table, rules=game.rules)
    for plan in filter(None, lab.plan(request.experiment(), cores())):
        yield _planned(request, plan, line=game.line, name=game.name, table=game.table, rules=game.rules)


def _planned(
    request: PlanRequest, plan: Plan, *, line: int | None, name: str, table: str | None, rules: str
) -> PlannedGame:
    limits = request.chosen_rules()
    return PlannedGame(
        line=line,
        name=name,
        table=table,
        rules=rules,
        min_bet=limits.min_bet,
        max_bet=limits.max_bet,
        others=request.others,
        rounds_per_hour=request.rounds_per_hour,
        plan=plan,
    )


def _hourly(plan: Plan) -> str:
    return f"{rounded(plan.win_per_hour, 2 * plan.error_per_hour, '+')} an hour"


def _report(path: str, problem: LineProblem) -> None:
    typer.echo(printable(f"{file_name(path)}: line {problem.line}: {problem.message}"), err=True)
