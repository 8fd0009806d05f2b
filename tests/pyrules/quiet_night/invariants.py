def check(before, after):
    assert after.cup >= before.cup
    assert after.story - before.story in {0, 1}
    assert after.midgame or not before.midgame
    deaths = 0
    for was, now in zip(before.audience, after.audience, strict=True):
        assert min(now.hand.power, now.hand.clever, now.hand.help) >= 0
        assert set(now.living) <= set(was.living)
        deaths += now.deaths - was.deaths
        assert all(len(character.problems) <= 3 for character in now.family)
        if now.playing is not None:
            dealt = 6 + len(now.character.problems)
            assert now.hand.power + now.hand.clever + now.hand.help <= dealt
        if was.out and now.out and was.playing is not None:
            assert now.playing == was.playing, "whoever said no can neither roll nor be sacrificed"
    assert deaths <= 1
    if after.story > before.story:
        assert all(member.living for member in before.audience)
