"use strict";
// Only one page of rows is ever in the document, which keeps 10,000 apps quick. Text goes in as text, never as markup.
const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);
const apps = JSON.parse(byId("data").textContent);
const shows = {
  trouble: (app) => app.leaks + app.suspects > 0,
  leaks: (app) => app.leaks > 0,
  suspects: (app) => app.suspects > 0,
  all: () => true,
};
let page = 0;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function objectsRow(app) {
  const list = element("ul", "", element("li", "quiet", app.id));
  for (const [name, verdict, reason, remarks] of app.objects) {
    list.append(element("li", "", element("strong", verdict, verdict), ` ${name} `, element("span", "quiet", `(${reason}) ${remarks}`)));
  }
  const cell = element("td", "", list);
  cell.colSpan = byId("apps").tHead.rows[0].cells.length;
  return element("tr", "objects", cell);
}

function appRow(app) {
  const toggle = element("button", "", app.name);
  const texts = [toggle, app.namespace, app.driver, app.leaked].map((text) => element("td", "", text));
  const numbers = [app.suspects, app.cpu, app.coreHours].map((number) => element("td", "number", number ? String(number) : ""));
  const row = element("tr", "", ...texts, ...numbers);
  toggle.setAttribute("aria-expanded", "false");
  toggle.addEventListener("click", () => {
    const wasOpen = toggle.getAttribute("aria-expanded") === "true";
    toggle.setAttribute("aria-expanded", String(!wasOpen));
    if (wasOpen) row.nextSibling.remove();
    else row.after(objectsRow(app));
  });
  return row;
}

function show(wantedPage) {
  const words = byId("filter").value.toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = (app) => (app.text ??= [app.namespace, app.name, app.id, app.driver, app.objects].join(" ").toLowerCase());
  const found = apps.filter((app) => shows[byId("show").value](app) && words.every((word) => textOf(app).includes(word)));
  page = wantedPage;
  const first = page * PAGE_SIZE;
  const rows = found.slice(first, first + PAGE_SIZE).map(appRow);
  byId("apps").tBodies[0].replaceChildren(...rows);
  byId("status").textContent = found.length ? `${first + 1}–${first + rows.length} of ${found.length} apps` : "No app matches.";
  byId("previous").disabled = page === 0;
  byId("next").disabled = first + PAGE_SIZE >= found.length;
}

function sortBy(button) {
  const key = button.dataset.sort;
  const isNumber = typeof apps[0]?.[key] === "number";
  const before = button.parentNode.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : isNumber;
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  button.parentNode.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const compare = isNumber ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
  apps.sort((a, b) => compare(a[key], b[key]) * (descending ? -1 : 1));
  show(0);
}

for (const button of document.querySelectorAll("[data-sort]")) button.addEventListener("click", () => sortBy(button));
byId("filter").addEventListener("input", () => show(0));
byId("show").addEventListener("change", () => show(0));
byId("previous").addEventListener("click", () => show(page - 1));
byId("next").addEventListener("click", () => show(page + 1));
if (!apps.some(shows.trouble)) byId("show").value = "all";
show(0);
