"""A bot that tries each move in battle before it makes one.

    python3 bot.py grudgekeep agent --lean --seed example
    grudgekeep simulate --lean --bot-command 'python3 bot.py'
"""
import json
import subprocess
import sys

FAVOURITES = ["takeRelic", "takeCard", "openChest", "rest", "leave"]
GUESSES = ["one", "two"]

if sys.argv[1:]:
    game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    from_game, to_game = game.stdout, game.stdin
else:
    game, from_game, to_game = None, sys.stdin.buffer, sys.stdout.buffer


def read():
    reply = json.loads(from_game.readline() or sys.exit("The game has gone."))
    if "error" in reply:
        sys.exit(reply["error"]["message"])
    return reply


def send(**message):
    to_game.write(json.dumps(message).encode() + b"\n")
    to_game.flush()
    return read()


def score(view):
    enemies = view["battle"]["enemies"] if view["screen"] == "battle" else []
    return 2 * view["player"]["hp"] - sum(enemy["hp"] + 5 for enemy in enemies)


def rehearse(action, slot, guess):
    """Plays the action and the rest of the turn, in one guess at all that is hidden."""
    turn = send(type="restore", slot=slot, reshuffle=guess)["view"]["battle"]["turn"]
    reply = send(**action)
    while reply["view"]["screen"] == "battle" and reply["view"]["battle"]["turn"] == turn:
        reply = send(**reply["actions"][0])
    return score(reply["view"])


def search(actions):
    slot = send(type="save")["slot"]
    best = max(actions, key=lambda action: sum(rehearse(action, slot, guess) for guess in GUESSES))
    send(type="restore", slot=slot)
    send(type="free", slot=slot)
    return best


def favourite(actions):
    return next((action for kind in FAVOURITES for action in actions if action["type"] == kind), actions[0])


reply = read()
while reply["actions"]:
    view, actions = reply["view"], reply["actions"]
    choose = search if view["screen"] == "battle" and len(actions) > 1 else favourite
    reply = send(**choose(actions))

if game:
    view = reply["view"]
    print(f"{view['screen']} on floor {view['floor']} with {view['player']['hp']} HP")
    to_game.close()
    game.wait()
