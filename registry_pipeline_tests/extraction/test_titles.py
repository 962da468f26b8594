import io

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from registry_pipeline.extraction.titles import read_title
from registry_pipeline.model.citation import resolves
from registry_pipeline.readers.pdf.read import read_pdf
from registry_pipeline_tests.sketch import sketch

REGISTER = """\
This copy of the register follows as an electronic file.
{note}
---
Title number ZZ410001            Edition date 19.09.2016
#A: Property Register
EXAMPLESHIRE : NETHER WOLD
1\t(23.05.1988) The {estate} land edged red on the filed plan and
\tknown as Larch Farm, Nether Wold.
2\t(19.09.2016) A Transfer of the track dated 30 August 2016 was made
\tbetween (1) Barnaby Sedgewick and (2) Odile Marchbank.
{term}
#B: Proprietorship Register
#Title absolute
1\t{proprietor}
2\t(19.09.2016) RESTRICTION: No disposition without the consent of the
\tproprietor for the time being of the Charge in favour of Wold Bank PLC.
#C: Charges Register
1\t(19.09.2016) Proprietor: WOLD BANK PLC (Co. Regn. No. 000417) of 3
\tCorn Street, Exampleton ZZ1 5CS.
{charge}
#End of register"""
BREAK = "\n---\nTitle number ZZ410001\n#B: Proprietorship Register continued\n\t"


def register(proprietor="PROPRIETOR: THEA REED of Larch Farm.", **parts):
    """Set like an official copy: fixed pitch, numbers in a margin, and entries that wrap."""
    parts = {"note": "", "estate": "Freehold", "term": "", "charge": ""} | parts
    out = io.BytesIO()
    canvas = Canvas(out, encrypt=StandardEncryption("", ownerPassword="specimen"))
    pages = REGISTER.format(proprietor=proprietor, **parts).split("\n---\n")
    for number, page in enumerate(pages):
        y = 790
        for line in filter(None, page.splitlines()):
            margin, _, words = line.rpartition("\t")
            canvas.setFont(*(("Times-Bold", 15) if line[0] == "#" else ("Courier", 10)))
            y -= 11 if line[0] == "\t" else 24
            canvas.drawString(60, y, margin)
            canvas.drawString(100 if "\t" in line else 60, y, words.lstrip("#"))
        canvas.drawCentredString(300, 30, f"{number} of {len(pages) - 1}" if number else "")
        canvas.showPage()
    canvas.save()
    return sketch(name="copy.pdf").model_copy(update={"content": read_pdf(out.getvalue())})


def holders(tenure):
    return [(holder.role, str(holder.party)) for holder in tenure.holders]


@pytest.mark.parametrize(
    ("entry", "owners"),
    [
        ("(19.09.2016) PROPRIETOR: THEA IMOGEN REED of Larch Farm.", ["THEA IMOGEN REED"]),
        (f"PROPRIETOR: THEA IMOGEN{BREAK}REED of Larch Farm, Wold ZZ4 7RD.", ["THEA IMOGEN REED"]),
        (
            f"PROPRIETOR: THEA REED of Larch{BREAK}Farm, Wold and IVO\n\tREED of 1 Quay.",
            ["THEA REED", "IVO REED"],
        ),
        (
            "PROPRIETOR: T.I. REED (FARMS) LIMITED (Co. Regn. No.\n\t02) of 1 Quay and of Wold.",
            ["T.I. REED (FARMS) LIMITED"],
        ),
        ("PROPRIETOR: THEA REED AND IVO REED of Wold.", ["THEA REED", "IVO REED"]),
        ("PROPRIETOR: THEA REED of No. 2 Quay and IVO REED of Wold.", ["THEA REED", "IVO REED"]),
        (
            "PROPRIETOR: THEA REED as trustee of the Reed Limited Pension Scheme of Wold.",
            ["THEA REED as trustee of Reed Limited Pension Scheme"],
        ),
        (
            "PROPRIETOR: REED AND SON LIMITED (Co. Regn. No. 2) care of A Firm.",
            ["REED AND SON LIMITED"],
        ),
        (
            "PROPRIETOR: THEA REED and WOLD TRUSTEES LIMITED (Co. Regn. No. 3) as\n"
            "\ttrustees of the Reed Pension Scheme of 1 Quay, Exampleton.",
            [
                f"{n} as trustee of Reed Pension Scheme"
                for n in ("THEA REED", "WOLD TRUSTEES LIMITED")
            ],
        ),
        (
            "PROPRIETOR: THEA REED of 1 St. Anne Road, Wold and IVO REED of 2\n"
            "\tSt. John Street, Wold the trustees of the Reed Settlement.",
            [f"{n} as trustee of Reed Settlement" for n in ("THEA REED", "IVO REED")],
        ),
    ],
)
def test_the_owner_is_the_proprietor_of_part_b_and_never_the_lender(entry, owners):
    document = register(entry)
    title = read_title(document)
    assert holders(title) == [("owner", owner) for owner in owners]
    assert (title.source, title.types[0].value, title.notices) == ("title ZZ410001", "owned", ())
    assert all(resolves(holder.citation, document) for holder in title.holders)


def test_a_leasehold_title_gives_a_tenant_and_a_term():
    term = "3\tShort particulars of the lease:\n\tTerm   : 25 years from 1 October 2005"
    title = read_title(register(estate="Leasehold", term=term))
    assert holders(title) == [("tenant", "THEA REED")]
    assert title.lease_end.value == "2030-09-30"


def test_pending_applications_and_sale_notices():
    title = read_title(
        register(
            note="Applications are pending against this title.",
            charge="2\t(06.07.2021) UNILATERAL NOTICE about a sale and\n\tpurchase agreement.",
        )
    )
    assert [notice.citation.page for notice in title.notices] == [1, 2]
    assert read_title(register(note="No applications are pending.")).notices == ()


@pytest.mark.parametrize(
    ("deed", "expected", "ends"),
    [
        (
            "# Warranty Deed\nThis deed is made between Ivo Sedge (“Grantor”) and Thea Reed, a "
            "single person (“Grantee”), subject to any leases and to a mortgage held by Wold Bank.",
            [("owner", "Thea Reed")],
            None,
        ),
        (
            "Ivo Sedge hereby grants and conveys to Thea Reed the land below.",
            [("owner", "Thea Reed")],
            None,
        ),
        ("Made between IVO SEDGE, Grantor, and REED LLC, Grantee.", [("owner", "REED LLC")], None),
        (
            '# Grazing Lease\nMade between Ivo Sedge ("Owner") and Reed Cattle Co. ("Tenant").\n'
            "This Lease begins on March 1, 2020 and ends on February 28, 2030.",
            [("owner", "Ivo Sedge"), ("tenant", "Reed Cattle Co.")],
            "2030-02-28",
        ),
        ("Grantor: Ivo Sedge Grantee: Thea Reed", [("owner", "Thea Reed")], None),
        (
            "Registered proprietor | Thea Reed\nMortgagee | Wold Bank",
            [("owner", "Thea Reed")],
            None,
        ),
        (
            "I, Thea Reed, of Larch Farm, declare that I am the owner of it.",
            [("owner", "Thea Reed")],
            None,
        ),
        ("I, Thea Reed, confirm that I own the land.", [("owner", "Thea Reed")], None),
        (
            "# Farm Business Tenancy\nBETWEEN (1) Wold Estates Ltd of 1 Quay, Exampleton (the "
            '"Landlord") and (2) Thea Reed of Larch Farm (the "Tenant").\nThe term is fifteen (15) '
            "years commencing on 29 September 2015.",
            [("owner", "Wold Estates Ltd"), ("tenant", "Thea Reed")],
            "2030-09-28",
        ),
        (
            "Lessor | Ivo Sedge\nLessee | Thea Reed\nTerm | 01/01/2020 to 31/12/2029",
            [("owner", "Ivo Sedge"), ("tenant", "Thea Reed")],
            "2029-12-31",
        ),
        (
            "Ivo Sedge, hereinafter called the Lessor, leases to Thea Reed, hereinafter called the "
            "Lessee, the premises.\nThis lease shall expire on December 31, 2040.",
            [("owner", "Ivo Sedge"), ("tenant", "Thea Reed")],
            "2040-12-31",
        ),
    ],
)
def test_prose_deeds_give_their_parties_by_role(deed, expected, ends):
    tenure = read_title(sketch(deed))
    assert sorted(holders(tenure)) == expected
    assert tenure.types[0].value == ("leased" if ends else "owned")
    assert (tenure.lease_end and tenure.lease_end.value) == ends


@pytest.mark.parametrize(
    ("entry", "claim"),
    [
        ("UNILATERAL NOTICE affecting the land (part of) in respect of\n\ta contract.", "sale"),
        ("A Deed of 1 July 2021 grants a right of pre-emption.", "option"),
        ("The land is subject to a Lease to Ivo Sedge for 25 years.", "lease"),
        ("The land is subject to rights of way in a Lease of 1902.", None),
        ("UNILATERAL NOTICE of a right of way.\n3\t(07.07.2021) An Agreement on drains.", None),
    ],
)
def test_other_parties_claims_on_the_land(entry, claim):
    notices = read_title(register(charge=f"2\t(06.07.2021) {entry}")).notices
    assert [claim in notice.value for notice in notices] == ([True] if claim else [])
