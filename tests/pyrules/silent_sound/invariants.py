def check(before, after):
    assert after.guilt >= 1
    assert min(after.town, after.pool) >= 0
    assert after.in_finale or not before.in_finale
    if before.in_finale:
        assert after.guilt == before.guilt
    for seat, (was, now) in enumerate(zip(before.protagonists, after.protagonists, strict=True)):
        assert min(now.exertion, now.influence) >= 1
        assert min(now.shadow, now.absolution, now.judgment) >= 0
        assert was.ending in {None, now.ending}
        if was.in_shadow:
            assert (now.exertion, now.influence) == (was.exertion, was.influence)
            assert now.judgment <= was.judgment
            assert now.in_shadow or before.town > 0
        else:
            assert now.absolution <= was.absolution
            assert now.shadow >= was.shadow
        if seat == before.turn:
            assert now.judgment >= was.judgment, "Judgment is never for your own conflict"
