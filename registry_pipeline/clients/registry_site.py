"""The registry's web site. A protocol's page there is only a link to its PDF or DOCX."""

from urllib.parse import urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from registry_pipeline.clients.errors import NotFoundError, ServiceError
from registry_pipeline.clients.http import Http
from registry_pipeline.model.methodology_source import ProtocolPage

MAX_PAGES = 10
_PROTOCOL_PATHS = ("/crediting-protocols/", "/methodology/")


def protocols(http: Http) -> dict[str, str]:
    """The address of each protocol in the site's index, with the words on its card."""
    site = http.settings.site_url
    url: str | None = f"{site}/crediting-protocols"
    found: dict[str, str] = {}
    for _ in range(MAX_PAGES):
        if url is None:
            break
        try:
            reply = http.download(url, [site])
        except NotFoundError as error:
            raise ServiceError(f"The registry's index is gone: {error.cause}") from error
        page = _visible(reply.body)
        for link in page.select("a[href]"):
            address = _address(reply.url, link) or ""
            if any(path in urlsplit(address).path for path in _PROTOCOL_PATHS):
                card = link.find_parent(class_="w-dyn-item") or link
                title = _text(card.select_one("h2, h3, h4") or link)
                found[address] = found.get(address) or title or ""
        url = _address(reply.url, page.select_one("a.w-pagination-next, a[rel~=next]"))
    if not found:
        raise ServiceError("The registry's index lists no protocol, so its layout has changed.")
    return found


def protocol_page(html: bytes, url: str) -> ProtocolPage | None:
    """None for a page that is not laid out as the registry's are."""
    page = _visible(html)
    name = _text(page.select_one("h1"))
    if not name or not page.select_one(".crdit-class-info, .document-last"):
        return None
    labelled = {}
    for block in page.select(".crdit-class-info .one-info-block"):
        if label := block.select_one(".label-small"):
            key = (_text(label.extract()) or "").lower().rpartition(" ")[2]
            labelled[key] = _text(block)
    # Only here: the page also carries a helper list of other protocols' documents.
    links = page.select(".document-last a.document-wrap")
    current = next((link for link in links if _address(url, link)), None)
    companions = page.select('.credit-classes-item a[href^="/methodology/"]')
    return ProtocolPage(
        name=name,
        developer=labelled.get("developer"),
        status=labelled.get("status"),
        document_url=_address(url, current),
        document_title=_text(current.select_one(".title-document-name")) if current else None,
        history=tuple(filter(None, map(_text, page.select(".document-history_list .step-title")))),
        companions=tuple(dict.fromkeys(filter(None, (_address(url, a) for a in companions)))),
    )


def document_links(html: bytes, url: str) -> dict[str, str]:
    """The PDF and DOCX files that any other site's page links to, with each link's words."""
    links = {_address(url, a): _text(a) or "" for a in _visible(html).select("a[href]")}
    return {
        address: words
        for address, words in links.items()
        if address and urlsplit(address).path.lower().endswith((".pdf", ".docx"))
    }


def _visible(html: bytes) -> BeautifulSoup:
    page = BeautifulSoup(html, "lxml")
    for hidden in page.select(".w-condition-invisible, .for-nested-wrapper"):
        hidden.extract()
    return page


def _text(tag: Tag | None) -> str | None:
    return " ".join(tag.get_text(" ").split()) or None if tag else None


def _address(base: str, link: Tag | None) -> str | None:
    try:
        target = urldefrag(str(link.get("href", "")).strip()).url if link else ""
        return urljoin(base, target) if target else None
    except ValueError:
        return None
