import json


def test_the_second_worked_example_takes_under_150_keys(terminal, judge, tmp_path):
    call = terminal("call")
    call.type("Play 1>", "attack dark magician\r")
    call.complete("What does Dark Magician attack?", "gaia the d", "Champion")
    call.complete("Play 2>", "magic c", "Cylinder")
    call.complete("Play 3>", "mystik", "Wok")
    call.type("Which option of Mystik Wok?", "1\r")
    call.type("What pays the cost of Mystik Wok?", "\r")
    call.complete("Play 4>", "A: anti-f", "Device")
    call.type("What does Anti-Fusion Device target?", "\r")
    call.complete("Play 5>", "seven", "Bandit")
    call.type("Play 6>", "\r")
    call.type("What were A's LP", "\r")
    call.type("What were B's LP", "\r")
    call.wait("Save it?")
    call.press("wok\r")
    status, shown = call.finish()
    assert status == 0
    assert "link 3 A: Anti-Fusion Device" in shown
    assert "Anti-Fusion Device is negated. Magic Cylinder does nothing." in shown
    assert len("judge call\r" + call.keys) < 150, call.keys
    replay = json.loads(judge("walk", "--json", tmp_path / "wok.yaml").out)
    assert (replay["verdict"], replay["final"]["A"]["lp"], replay["final"]["B"]["lp"]) == ("legal", 10500, 7000)


def test_an_illegal_link_is_said_at_once_and_can_be_undone(terminal):
    call = terminal("call", "--brief")
    call.type("Play 1>", "Heavy Storm\r")
    call.type("Play 2>", "Pot of Greed\r")
    call.wait("ILLEGAL. Step 2")
    call.type("Play 3>", "undo\r")
    call.type("Taken back.", "Wabokku\r")
    call.type('Which card is "Wabokku"?', "1\r")
    call.type("Play 3>", "\r")
    call.wait("Save it?")
    call.press("\r")
    status, shown = call.finish()
    assert status == 0
    assert "LEGAL. Heavy Storm and Waboku resolve." in shown


def test_ctrl_c_keeps_even_the_half_typed_line(terminal, home):
    call = terminal("call", "--brief")
    call.type("Play 1>", "Heavy Storm\r")
    call.type("Play 2>", "Threatening R\x03")
    status, shown = call.finish()
    assert status == 130
    assert "The call is kept" in shown

    call = terminal("call", "--brief")
    call.type("Heavy Storm; Threatening R", "\r")
    call.type("Play 2>", "oar\r")
    call.type("Play 3>", "\r")
    call.wait("Save it?")
    call.press("\r")
    assert "Heavy Storm and Threatening Roar resolve." in call.finish()[1]
    assert not (home / "call.json").exists()


def test_an_unknown_card_is_stated_and_saved_without_overwriting(terminal, judge, tmp_path):
    (tmp_path / "taken.yaml").write_text("mine")
    call = terminal("call", "--brief")
    call.type("Play 1>", "Zzyzx Bolt\r")
    call.wait("Download every card now")
    call.press("n\r")
    call.type("What kind of card is Zzyzx Bolt?", "normal spel\r")
    call.type('Did you mean "Spell"?', "normal spell\r")
    call.type("What does Zzyzx Bolt do?", "Inflict 1234 damage to your opponent.\r")
    call.type("Play 2>", "\r")
    call.type("What were B's LP", "2000\r")
    call.wait("Save it?")
    call.press("taken\r")
    call.type("already exists", "bolt\r")
    assert call.finish()[0] == 0
    assert (tmp_path / "taken.yaml").read_text() == "mine"
    assert json.loads(judge("walk", "--json", tmp_path / "bolt.yaml").out)["final"]["B"]["lp"] == 766


def test_walk_offers_the_download_for_an_unknown_name(terminal, tmp_path):
    (tmp_path / "d.yaml").write_text("players: {A: {hand: [Zzyzx Bolt]}}\nplay: [{by: A, activate: Zzyzx Bolt}]\n")
    walk = terminal("walk", "--brief", "d.yaml")
    walk.wait("Download every card now")
    walk.press("n\r")
    status, shown = walk.finish()
    assert status == 3
    assert "UNDECIDED" in shown
