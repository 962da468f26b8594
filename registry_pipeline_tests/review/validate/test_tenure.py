import pytest

from registry_pipeline.model.thresholds import LandTenure
from registry_pipeline.review.validate.tenure import TenureField, compare_tenure

CREDITING = {"crediting_period_end": "2032-12-31"}


def plan(words="The land is owned by Nicholas Reed."):
    return f"# 1.7 Ownership\n{words}\n# 1.11 Location\nProject area | 120 ha"


def title(proprietor="NICHOLAS REED", number=1, more=""):
    return f"""Title number ZZ4100{number}
    # A: Property Register
    1 The Freehold land known as Larch Farm.
    # B: Proprietorship Register
    1 PROPRIETOR: {proprietor} of Larch Farm.
    # C: Charges Register
    1 Proprietor: WOLD BANK PLC of 3 Corn Street.
    {more}"""


def lease(ends="31 December 2040", landlord="Ivo Sedge", tenant="Nicholas Reed"):
    return f"# Lease\nLandlord: {landlord}\nTenant: {tenant}\nThe term ends on {ends}."


def outcome(results):
    """The worst status, and whether anything is flagged."""
    statuses = {found.status for found in results.values()}
    worst = next(s for s in ("fail", "warning", "pass", "not_checked") if s in statuses)
    return worst, any(found.flagged_for_review for found in results.values())


@pytest.mark.parametrize(
    ("other", "status", "flagged"),
    [
        ({}, "pass", False),
        ({"owner_name": "Nick Reed"}, "warning", False),
        ({"owner_name": "Thea Reed"}, "warning", True),
        ({"owner_name": "Ivo Sedge"}, "fail", True),
        ({"owner_name": "N Reed Ltd"}, "fail", True),
        ({"area_hectares": 118.2}, "warning", True),
        ({"area_hectares": 90}, "fail", True),
        ({"tenure_type": "Freehold"}, "pass", False),
        ({"tenure_type": "lease"}, "fail", True),
    ],
)
def test_values_passed_in(other, status, flagged):
    values = {"owner_name": "Nicholas Reed", "area_hectares": 120.5, "tenure_type": "owned"}
    fields = [TenureField("the plan", **values), TenureField("the deed", **values | other)]
    found = compare_tenure(fields, LandTenure())
    assert (found.status, found.flagged_for_review) == (status, flagged)


def test_one_source_alone_is_not_checked():
    assert compare_tenure([TenureField("plan", "Ivo Sedge")], LandTenure()).status == "not_checked"


@pytest.mark.parametrize(
    ("owner", "proprietor", "expected"),
    [
        ("Mr Nicholas Reed", "NICHOLAS REED", ("pass", False)),
        ("Nick Reed", "NICHOLAS IVO REED", ("warning", False)),
        ("Thea Reed", "NICHOLAS REED", ("warning", True)),
        ("Larch Farm", "NICHOLAS REED", ("warning", True)),
        ("Nicholas Reed", "NICHOLAS REED and THEA SEDGE", ("warning", True)),
        ("Nicholas and Thea Reed", "THEA REED and NICHOLAS REED", ("pass", False)),
        ("Nicholas Reed and Ivo Sedge", "NICHOLAS REED", ("warning", True)),
        ("Nicholas Reed", "N REED LIMITED (Co. Regn. No. 2)", ("fail", True)),
        (
            "Nicholas Reed",
            "NICHOLAS REED and IVO REED as trustees of the Reed Fund",
            ("fail", True),
        ),
        (
            "the Reed Fund",
            "NICHOLAS REED and IVO REED as trustees of the Reed Fund",
            ("pass", False),
        ),
        ("Reed Ltd Pension Scheme", "REED LIMITED", ("fail", True)),
        ("Reed Farms Ltd", "REED FARMS (2004) LIMITED", ("warning", True)),
        ("Wold Bank plc", "NICHOLAS REED", ("fail", True)),
    ],
)
def test_the_plans_owner_against_a_title(check, owner, proprietor, expected):
    words = f"The land is owned by {owner}."
    results = check("land_tenure", project_plan=plan(words), land_tenure=title(proprietor))
    assert outcome(results) == expected
    assert all(found.bears_on == ("REQ-002",) for found in results.values())


def test_one_wrong_title_among_a_dozen_is_named(check):
    titles = [title(number=n) for n in range(11)] + [title("IVO SEDGE", 99)]
    results = check("land_tenure", project_plan=plan(), land_tenure=titles)
    owners = [found for subject, found in results.items() if subject.startswith("owner")]
    assert [found.status for found in owners] == ["pass", "fail"]
    assert "IVO SEDGE in title ZZ410099" in owners[1].message


def test_a_sale_notice_is_flagged(check):
    notice = "2 (06.07.2021) UNILATERAL NOTICE in respect of a contract for sale."
    results = check("land_tenure", project_plan=plan(), land_tenure=title(more=notice))
    assert outcome(results) == ("warning", True)


RENTED = "Nicholas Reed leases the farm from Ivo Sedge."


@pytest.mark.parametrize(
    ("words", "deed", "expected"),
    [
        (RENTED, lease(), ("pass", False)),
        ("The farm is leased by the Project Owner, Nicholas Reed.", lease(), ("pass", False)),
        (RENTED, lease("31 December 2032"), ("pass", False)),
        (RENTED, lease("30 December 2032"), ("fail", True)),
        (RENTED, lease("31 May 2027") + " It may be renewed until 2042.", ("fail", True)),
        (
            RENTED,
            "The Tenant may extend the lease to 31 May 2042.\n" + lease("31 May 2027"),
            ("fail", True),
        ),
        (RENTED, lease() + " Either party may end it in 2027.", ("warning", True)),
        (
            "The land is owned by Ivo Sedge.",
            "# Contract of sale\nBuyer: Ivo Sedge",
            ("warning", True),
        ),
        (RENTED, lease("notice"), ("pass", True)),
        (RENTED, lease(tenant="Thea Marsh"), ("fail", True)),
        (RENTED, title("IVO SEDGE"), ("warning", True)),
        ("The land is owned by Nicholas Reed.", lease(), ("fail", True)),
        ("The land is owned by Ivo Sedge.", lease(), ("warning", True)),
        ("The farm is leased until 30 June 2028.", [], ("fail", True)),
        ("The farm is leased until 30 June 2048.", [], ("not_checked", False)),
    ],
)
def test_leases(check, words, deed, expected):
    results = check("land_tenure", project_plan=plan(words), land_tenure=deed, facts=CREDITING)
    assert outcome(results) == expected


@pytest.mark.parametrize(("area", "status"), [("400 acres", "pass"), ("200 acres", "fail")])
def test_deeds_may_hold_more_land_but_not_less(check, area, status):
    deed = f"Grantee: Nicholas Reed\nThe property contains {area}, more or less."
    assert check("land_tenure", project_plan=plan(), land_tenure=deed)["deeds"].status == status


def test_an_attestation_by_someone_else_fails(check):
    attestation = "I, Ivo Sedge, declare that I am the owner of Larch Farm."
    assert outcome(check("land_tenure", project_plan=plan(), attestation=attestation))[0] == "fail"


def test_what_cannot_be_compared_says_why(check):
    assert outcome(check("land_tenure", project_plan=plan())) == ("not_checked", False)
    unnamed = check("land_tenure", project_plan=plan(), land_tenure="A plan of some fields.")
    assert outcome(unnamed) == ("not_checked", True)


@pytest.mark.parametrize(
    ("words", "flagged"),
    [
        ("The land is 100% owned by Nicholas Reed.", False),
        ("The land is 75% owned by Nicholas Reed.", True),
        ("The land will be owned by Nicholas Reed once the sale completes.", True),
    ],
)
def test_a_title_does_not_settle_what_the_plan_leaves_open(check, words, flagged):
    results = check("land_tenure", project_plan=plan(words), land_tenure=title())
    assert outcome(results)[1] == flagged


@pytest.mark.parametrize(("number", "flagged"), [("ZZ41001", False), ("ZZ41002", True)])
def test_a_title_plan_needs_its_register(check, number, flagged):
    papers = [title(), f"Official copy of title plan\nTitle number {number}"]
    assert outcome(check("land_tenure", project_plan=plan(), land_tenure=papers))[1] == flagged


def test_an_old_conveyances_area_is_not_the_titles(check):
    register = title(more="2 The land in a Conveyance of 1967 comprises 12.5 acres.")
    assert outcome(check("land_tenure", project_plan=plan(), land_tenure=register)) == (
        "pass",
        False,
    )
