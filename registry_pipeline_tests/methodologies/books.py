"""Invented rule books. Running this module writes the two that are bundled as examples."""

# ruff: noqa: E501  A section of a book reads best on one line.

import io
from functools import cache
from html import escape

import docx

from registry_pipeline_tests.generator import EXAMPLES, pages

FOLDER = EXAMPLES / "methodologies"


def hedgerow(version="2.1", buffer=20, years=25):
    """Strict on measurement, and silent on cost."""
    return ("Hedgerow Soil Carbon Methodology", version, "14 March 2025", "Wealden Soil Institute"), {
        "Summary": "This methodology credits gains in soil organic carbon. It applies to cropland and pasture, and is applicable worldwide. Stocks are found by soil sampling. Soil cores are analysed in a laboratory by dry combustion. This version was peer reviewed by three soil scientists.",
        "Eligibility": "Eligible practices are cover crops, reduced tillage and agroforestry. The minimum project size is 12 hectares.",
        "Additionality": "Every project must demonstrate additionality. It shall pass a regulatory surplus test, a common practice test and a barrier analysis. The baseline is measured before any practice changes.",
        "Leakage": "Projects must account for leakage when output falls and production moves outside the project area.",
        "Monitoring": "Soils must be re-sampled every three years. At least 12 cores shall be taken in each stratum. Soil samples must go to the same laboratory, which shall hold ISO 17025 accreditation. Bulk density is measured with each set of soil cores.",
        "Uncertainty and Precision": "Sampling uncertainty must be quantified and deducted. One sample in ten shall be analysed in duplicate. The change in stock must be significant at the 90% confidence level.",
        "Verification": "An independent third-party verifier must audit each monitoring report.",
        "Permanence": f"The permanence period is {years} years. Projects must place {buffer}% of each issuance in the buffer pool, which covers any reversal.",
        "Records": "Field records must be kept for seven years.",
    }  # fmt: skip


def open_range():
    """Cheap, open and rich in co-benefits, and silent on precision."""
    return ("Open Range Grazing Protocol", "1.0", "2 September 2024", "Saltings Trust"), {
        "Scope": "This protocol applies to rangeland. It combines satellite imagery with soil sampling to estimate removals. Eligible activities are rotational grazing and tree planting.",
        "Additionality": "Stewards shall show additionality by a performance standard.",
        "Leakage": "Stewards must report leakage each season. Herd numbers shall be compared with the regional average, and any stock moved outside the project boundary is deducted.",
        "Monitoring and Verification": "Monitoring must take place annually. Results are self-reported, and the registry shall check them against the imagery. Uncertainty is not quantified under this protocol.",
        "Permanence": "Stewards must keep the carbon in the soil for at least ten years. Ten percent of credits is held in a shared reserve to cover reversals.",
        "Co-benefits": "Co-benefits must be measured: biodiversity, water infiltration and household income. Projects contribute to SDGs 1, 6 and 15.",
        "Traceability": "Each credit is given a serial number and recorded on a public blockchain. All monitoring data will be made public.",
        "Costs": "This protocol is deliberately simple. Monitoring costs about $4 per credit.",
    }  # fmt: skip


def credit_class(name, version="1.0", buffer=20, years=25):
    return (f"{name} Credit Class", version, "9 May 2024", "Osier Labs Ltd"), {
        "Additionality": "Proof of additionality is required. Projects must show regulatory surplus.",
        "Leakage": "Projects must account for leakage. They shall report their yields.",
        "Permanence": f"This class requires a {years}-year permanence period. It requires a {buffer}% buffer pool contribution.",
        "Verification": "Reports must be checked by an independent verifier, who shall visit the farm.",
    }  # fmt: skip


def method(name, version="1.0"):
    """The half of a Regen protocol that a credit class leaves out."""
    _, sections = hedgerow()
    kept = ("Summary", "Monitoring", "Uncertainty and Precision", "Records")
    cover = (f"Methodology for {name}", version, "1 June 2024", "Osier Labs Ltd")
    return cover, {title: sections[title] for title in kept}


def _cover_lines(cover):
    _, version, date, developer = cover
    return f"Version {version}", date, f"Developed by {developer}"


def as_pdf(book):
    return _pdf(book[0], tuple(book[1].items()))


@cache
def _pdf(cover, sections):
    story = pages.cover(cover[0], *_cover_lines(cover))
    for number, (title, words) in enumerate(sections, 1):
        story += [pages.heading(f"{number} {title}"), pages.text(words)]
    return pages.pdf(story)


def as_html(book):
    cover, sections = book
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<h1>{escape(cover[0])}</h1>",
    ]
    lines += [f"<p>{line}</p>" for line in _cover_lines(cover)]
    for number, (title, words) in enumerate(sections.items(), 1):
        lines += [f"<h2>{number} {title}</h2>", f"<p>{escape(words)}</p>"]
    return "\n".join([*lines, "</html>\n"]).encode()


def as_docx(book):
    (cover, sections), document, out = book, docx.Document(), io.BytesIO()
    document.add_heading(cover[0], 0)
    for line in _cover_lines(cover):
        document.add_paragraph(line)
    for number, (title, words) in enumerate(sections.items(), 1):
        document.add_heading(f"{number} {title}", 1)
        document.add_paragraph(words)
    document.save(out)
    return out.getvalue()


BUNDLED = {
    "hedgerow.pdf": lambda: as_pdf(hedgerow()),
    "open-range.html": lambda: as_html(open_range()),
}

if __name__ == "__main__":
    for name, make in BUNDLED.items():
        (FOLDER / name).write_bytes(make())
