"""Matching, listing and making unique the names that users type."""

from lsm.lsm_plugin.core.names import match_names, quote_names, unify_case, unused_name


def test_names_match_in_any_case_and_may_hold_commas():
    known = ["Sand", "Sand, gravel", "Clay"]
    assert match_names("clay, sand,gravel, peat, CLAY", known) == (
        ["Clay", "Sand, gravel"],
        ["peat"],
    )


def test_the_exact_spelling_wins_among_names_that_differ_in_case():
    assert match_names("ndvi", ["ndvi", "NDVI"]) == (["ndvi"], [])


def test_the_commonest_spelling_is_given_to_all():
    assert unify_case(["marl", "Marl", "Clay", "Marl"]) == ["Marl", "Marl", "Clay", "Marl"]


def test_a_taken_name_gets_the_first_free_number():
    assert unused_name("slope", ["aspect"]) == "slope"
    assert unused_name("slope", ["SLOPE", "slope_2"]) == "slope_3"


def test_a_long_list_is_cut_short():
    assert [quote_names(names, 2) for names in ("", "ab", "abc")] == [
        "none",
        "'a', 'b'",
        "'a', 'b', …",
    ]
