// Keys and small comforts. Every page also works without them.
"use strict";
const one = (selector) => document.querySelector(selector);
const reviewer = one("#reviewer");

reviewer.addEventListener("input", () => {
  const name = encodeURIComponent(reviewer.value);
  document.cookie = `reviewer=${name}; path=/; max-age=31536000; samesite=strict`;
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  const signature = form.querySelector("input[type=hidden][name=by]");
  if (form.ariaBusy || (signature && !reviewer.reportValidity())) return event.preventDefault();
  if (signature) signature.value = reviewer.value;
  form.ariaBusy = "true";
});

// Going back restores a page as it was left, so its forms must be freed.
addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

one("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});

// A comment in the making outlasts a look at other evidence or other rows.
const draft = (item) => `draft:${location.pathname.split("/")[2]}:${item}`;
sessionStorage.removeItem(draft(new URLSearchParams(location.search).get("done")));
const comment = one("textarea[data-item]");
if (comment) {
  const key = draft(comment.dataset.item);
  comment.value = sessionStorage.getItem(key) ?? "";
  comment.addEventListener("input", () => sessionStorage.setItem(key, comment.value));
}

function step(selector, by, wrap) {
  const links = [...document.querySelectorAll(selector)];
  const next = links.findIndex((link) => link.ariaCurrent) + by;
  links[wrap ? next % links.length : next]?.click();
}

const moves = {
  j: () => step(".row", 1),
  k: () => step(".row", -1),
  e: () => step(".snippet > a, .compared a", 1, true),
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return document.activeElement.blur();
  // A held key must not decide row after row unseen.
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input, textarea, select")) return;
  const key = event.key.toLowerCase();
  const control = one(`[data-key="${CSS.escape(key)}"]`);
  if (!control && !moves[key]) return;
  event.preventDefault();
  if (!control) moves[key]();
  else if (control.matches("textarea")) control.focus();
  else control.click();
});

// Scrolls the pane alone: scrollIntoView would also move the window and the Tab key's start.
function reveal(pane, target) {
  if (!pane || !target) return;
  const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom - 80) {
    pane.scrollTop += inner.top - outer.top - outer.height / 3;
  }
}

const rows = one(".rows");
if (rows) {
  const place = `scroll:${location.pathname}`;
  rows.scrollTop = sessionStorage.getItem(place) ?? 0;
  addEventListener("pagehide", () => sessionStorage.setItem(place, rows.scrollTop));
  reveal(rows, one(".row[aria-current]"));
  reveal(one(".item .body"), one(".snippet:not(:first-of-type) > [aria-current]"));
  reveal(one(".desk"), one(".desk > .sheet .mark"));
}

// While a run is under way, its part of the page is fetched again.
async function watch() {
  const live = one("[data-live]");
  if (!live) return;
  const response = await fetch(location.href);
  if (response.redirected) return location.replace(response.url);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const part = fresh.getElementById(live.id);
  if (!part) return location.reload();
  if (part.outerHTML !== live.outerHTML) live.replaceWith(part);
  setTimeout(watch, live.id === "run" ? 400 : 2000);
}
watch();
