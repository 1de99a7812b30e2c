def test_a_guest_who_signs_in_keeps_the_game(client, name):
    game = client.new_game("reno")
    client.sign_in(name)
    assert (client.claim(game.id).state.player, [state.id for state in client.my_games()]) == (name, [game.id])
