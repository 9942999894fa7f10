"use strict";
// The URL's fragment is the only state: each control writes to it, and `show` draws what it says. Only one page of rows
// is ever in the document, which keeps 10,000 apps quick. Text goes in as text, never as markup.
const PAGE_SIZE = 50;
const FILTERS = ["status", "queue", "namespace", "team"];
const NAMES_SHOWN = 4;
const GROUPS_SHOWN = 12;
const REFRESH_MILLIS = 30_000;
const byId = (id) => document.getElementById(id);
const apps = JSON.parse(byId("data").textContent);
const form = byId("view");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const number = (value) => value.toLocaleString("en");

// The two largest units, such as "2d 4h".
function duration(seconds) {
  const parts = [[seconds / 86400, "d"], [(seconds / 3600) % 24, "h"], [(seconds / 60) % 60, "m"], [seconds % 60, "s"]];
  const largest = parts.findIndex(([amount]) => amount >= 1);
  const shown = parts.slice(largest, largest + 2).filter(([amount]) => amount >= 1);
  return shown.map(([amount, unit]) => Math.floor(amount) + unit).join(" ") || "0s";
}

// A page from a daemon carries the report's age, so that a wrong clock on the reader's machine does not matter.
function keepAgeCurrent() {
  const served = byId("age").dataset.seconds;
  const madeAt = served ? Date.now() - 1000 * served : Date.parse(byId("as-of").dateTime);
  const update = () => {
    if (Date.now() >= madeAt) byId("age").textContent = `, ${duration((Date.now() - madeAt) / 1000)} ago`;
  };
  update();
  setInterval(update, 10_000);
}

// Reloads a daemon's page now and then, but not while the reader is using it, and not
// if the daemon would answer with an error.
function keepReportCurrent() {
  if (!byId("age").dataset.seconds) return;
  let lastUse = 0;
  for (const type of ["keydown", "pointerdown", "wheel"]) addEventListener(type, () => (lastUse = Date.now()), { passive: true });
  const isInUse = () => Date.now() - lastUse < REFRESH_MILLIS / 2 || !getSelection().isCollapsed;
  setInterval(async () => {
    if (document.hidden || isInUse()) return;
    const answers = await fetch(location.href, { method: "HEAD" }).then((reply) => reply.ok, () => false);
    if (answers && !isInUse()) location.reload();
  }, REFRESH_MILLIS);
}

// Without HTTPS there is no clipboard API. The command is then left selected, so that the reader can copy it by hand.
async function copy(button) {
  const code = button.previousElementSibling;
  getSelection().selectAllChildren(code);
  const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
  button.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

// One app

// The first few items, and a button that puts the others in its place.
function folded(items, limit, draw) {
  if (items.length <= limit + 1) return items.map(draw);
  const button = element("button", "unfold", `and ${number(items.length - limit)} more`);
  button.addEventListener("click", () => {
    const rest = items.slice(limit).map(draw);
    rest.forEach((item) => button.before(item));
    rest[0].tabIndex = -1;
    rest[0].focus();
    button.remove();
  });
  return [...items.slice(0, limit).map(draw), button];
}

function stepOf({ text, commands, effect }) {
  const boxes = commands.map((line) => element("div", "command", element("code", "", line), element("button", "copy", "Copy")));
  return element("div", "step", element("p", "", commands.length ? `${text}:` : text), ...boxes, effect && element("p", "quiet", effect));
}

function groupOf({ names, fate, reason, why, step }) {
  const list = element("div", "names", ...folded(names, NAMES_SHOWN, (name) => element("div", "", name)));
  const words = element("p", "", `${why} `, element("span", "quiet", `(${reason})`));
  return element("li", "", element("b", "", fate), element("div", "", list, words, step && stepOf(step)));
}

function detailsRow(app) {
  const facts = [["Id", app.id], ["Queue", app.queues.join(", ")], ...app.facts].filter(([, value]) => value);
  const inside = element("div", "inside",
    element("dl", "facts", ...facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)])),
    element("ul", "groups", ...folded(app.groups, GROUPS_SHOWN, groupOf)),
    ...app.steps.map(stepOf));
  const cell = element("td", "", inside);
  cell.colSpan = byId("rows").tHead.rows[0].cells.length;
  return element("tr", "details", cell);
}

const keyOf = (app) => `${app.namespace}/${app.id}`;
const statusOption = (app) => form.elements.status.querySelector(`[value=${app.status}]`);

// A phone has no room for these columns, and shows only the one that the list is sorted by.
function wideCell(column, title, ...children) {
  const cell = element("td", column === "hours" ? "wide number" : "wide", ...children);
  cell.dataset.title = title;
  cell.classList.toggle("sorted", form.elements.sort.value.replace("-", "") === column);
  return cell;
}

function rowsOf(app, isOpen) {
  const toggle = element("button", "toggle", app.name);
  const [, driver, cause] = app.driver.match(/^(.*?)(?: \((.*)\))?$/s);
  const row = element("tr", "app",
    element("td", "", toggle, " ", element("span", "quiet", [app.namespace, app.team].filter(Boolean).join(" · "))),
    element("td", "", element("span", `status ${app.status}`, statusOption(app).dataset.label), " ", element("span", "quiet", app.remark)),
    wideCell("age", "Driver", driver, " ", element("span", "quiet", cause)),
    wideCell("due", "Goes", app.due !== null && (app.due > 0 ? `in ${duration(app.due)}` : "now")),
    wideCell("hours", "Core-hours", app.hours[1]),
    element("td", "number figure", app.figure));
  row.dataset.key = keyOf(app);
  toggle.ariaExpanded = isOpen;
  toggle.addEventListener("click", () => {
    toggle.ariaExpanded = isOpen = !isOpen;
    if (isOpen) row.after(detailsRow(app));
    else row.nextSibling.remove();
    const view = currentView();
    view[isOpen ? "append" : "delete"]("open", keyOf(app));
    remember(view, "replaceState");
  });
  return isOpen ? [row, detailsRow(app)] : [row];
}

// The list

const searchText = (app) => (app.text ??= [
  `${app.namespace}/${app.name}`, keyOf(app), app.team, ...app.queues, app.driver, app.remark,
  ...app.groups.flatMap((group) => [group.reason, ...group.names, ...group.names.map((name) => name.replace(/^\w+/, app.namespace))]),
].join(" ").toLowerCase());

function fitsFilters(app, view, filters = FILTERS) {
  const values = { status: [app.status], queue: app.queues, namespace: [app.namespace], team: [app.team ?? "(none)"] };
  return filters.every((name) => !view.get(name) || values[name].includes(view.get(name)));
}

const byText = new Intl.Collator("en", { numeric: true }).compare;
const byNumber = (a, b) => a - b;
const ORDERS = new Map([
  ["name", [(app) => app.name, byText]],
  ["status", [(app) => (app.rank ??= statusOption(app).index), byNumber]],
  ["age", [(app) => app.age, byNumber]],
  ["due", [(app) => app.due, byNumber]],
  ["hours", [(app) => app.hours[0], byNumber]],
  ["weight", [(app) => app.weight, (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]]],
]);

// The data comes worst first, and the sort is stable. An app without the value is last in both directions.
function sorted(found, sort, query) {
  const order = ORDERS.get(sort.replace(/^-/, ""));
  if (!order) return found.sort((a, b) => (b.name.toLowerCase() === query) - (a.name.toLowerCase() === query));
  const [[valueOf, compare], sign] = [order, sort.startsWith("-") ? -1 : 1];
  return found.sort((a, b) => {
    const [x, y] = [valueOf(a), valueOf(b)];
    return x === null || y === null ? (x === null) - (y === null) : sign * compare(x, y);
  });
}

function showControls(view) {
  for (const control of form.elements) {
    const value = view.get(control.name) ?? "";
    if (control.value !== value) control.value = value;
    // A link from an earlier report may name a queue that this one lacks.
    if (control.value !== value && FILTERS.includes(control.name)) control.add(new Option(value, value, false, true));
    if (control.selectedIndex === -1) control.value = "";
    if (value) control.parentNode.hidden = false;
  }
  const sort = form.elements.sort.value;
  for (const button of document.querySelectorAll("[data-sort]")) {
    const isSorted = button.dataset.sort.replace("-", "") === sort.replace("-", "");
    button.parentNode.ariaSort = isSorted ? (sort.startsWith("-") ? "descending" : "ascending") : null;
  }
}

// Each status counts the apps that choosing it would show.
function showCounts(view, searched) {
  const others = FILTERS.filter((name) => name !== "status");
  const found = searched.filter((app) => fitsFilters(app, view, others));
  for (const option of form.elements.status.querySelectorAll("[data-label]")) {
    option.text = `${option.dataset.label} (${number(found.filter((app) => app.status === option.value).length)})`;
  }
}

function showPager(view, { page, pages, found, searched }) {
  const [first, last] = [(page - 1) * PAGE_SIZE + 1, Math.min(page * PAGE_SIZE, found)];
  const total = `${number(found)} ${found === 1 ? "app" : "apps"}`;
  byId("status").textContent = !found ? "No app matches." : pages > 1 ? `${number(first)}–${number(last)} of ${total}` : total;
  // If the filters hide apps that the search found, a link offers to clear them.
  const clear = byId("clear");
  clear.hidden = found === searched;
  clear.textContent = view.get("q") ? `${number(searched)} without the filters` : "Clear the filters";
  clear.hash = new URLSearchParams([...view].filter(([name]) => name === "q" || name === "sort"));
  for (const [button, target] of [[byId("previous"), page - 1], [byId("next"), page + 1]]) {
    button.hidden = pages === 1;
    button.value = target;
    // Not `disabled`, which would drop the focus.
    button.ariaDisabled = target < 1 || target > pages;
  }
}

function show() {
  const view = currentView();
  showControls(view);
  const query = (view.get("q") ?? "").trim().toLowerCase();
  const words = query.split(/\s+/).filter(Boolean);
  const searched = apps.filter((app) => words.every((word) => searchText(app).includes(word)));
  const found = sorted(searched.filter((app) => fitsFilters(app, view)), form.elements.sort.value, query);
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  // Since a link was sent, its app may have moved to another page.
  const opened = view.getAll("open");
  const position = found.findIndex((app) => keyOf(app) === opened.at(-1));
  const wanted = position >= 0 ? Math.floor(position / PAGE_SIZE) + 1 : parseInt(view.get("page")) || 1;
  const page = Math.min(Math.max(wanted, 1), pages);
  const isOpen = (app) => apps.length === 1 || opened.includes(keyOf(app));
  const rows = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).flatMap((app) => rowsOf(app, isOpen(app)));
  byId("rows").tBodies[0].replaceChildren(...rows);
  showCounts(view, searched);
  showPager(view, { page, pages, found: found.length, searched: searched.length });
}

// The view and the history

const currentView = () => new URLSearchParams(location.hash.slice(1));
// Typing a search adds one entry to the browser's history, and not one for each key.
let isTyping = false;

function remember(view, method) {
  const fragment = new URLSearchParams([...view].filter(([, value]) => value)).toString();
  history[method](null, "", location.href.split("#")[0] + (fragment && `#${fragment}`));
}

function change(name, value) {
  const view = currentView();
  view.delete("page");
  view.delete("open");
  view.set(name, value);
  remember(view, isTyping && name === "q" ? "replaceState" : "pushState");
  isTyping = name === "q";
  show();
}

function turnPage(button) {
  if (button.ariaDisabled === "true") return;
  change("page", button.value === "1" ? "" : button.value);
  // The pager sticks to the top of the window, so it stays where it is while the new page begins under it.
  const top = byId("results").getBoundingClientRect().top - byId("top").offsetHeight;
  if (top < 0) scrollBy(0, top);
}

function goToApps(focused) {
  byId("apps").scrollIntoView();
  focused.focus({ preventScroll: true });
}

function goToTheOpenApp() {
  const key = currentView().getAll("open").at(-1);
  ([...byId("rows").rows].find((row) => key && row.dataset.key === key) ?? byId("apps")).scrollIntoView();
}

function follow(link) {
  if (link.id === "find") return goToApps(byId("filter"));
  remember(new URLSearchParams(link.hash.slice(1)), "pushState");
  isTyping = false;
  show();
  goToApps(byId("apps-title"));
}

function sortBy(button) {
  const [sort, first] = [form.elements.sort.value, button.dataset.sort];
  const reversed = first.startsWith("-") ? first.slice(1) : `-${first}`;
  change("sort", sort === first ? reversed : first);
}

keepAgeCurrent();
keepReportCurrent();
const noteHeightOfTop = () => document.documentElement.style.setProperty("--top", `${byId("top").offsetHeight}px`);
noteHeightOfTop();
new ResizeObserver(noteHeightOfTop).observe(byId("top"));
document.addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  if (target?.matches(".copy")) copy(target);
  else if (target?.matches("[data-sort]")) sortBy(target);
  else if (target?.matches("#previous, #next")) turnPage(target);
  else if (target?.matches("a") && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    follow(target);
  }
});
if (form) {
  form.addEventListener("submit", (event) => event.preventDefault());
  // Some tools set a control and send only one of the two events.
  for (const type of ["input", "change"]) {
    form.addEventListener(type, ({ target: { name, value } }) => {
      if (value !== (currentView().get(name) ?? "")) change(name, value);
    });
  }
  addEventListener("popstate", () => {
    isTyping = false;
    show();
    if (currentView().has("open")) goToTheOpenApp();
  });
  byId("results").classList.toggle("long", apps.length > PAGE_SIZE);
  show();
  // After a reload the browser goes back to where the reader was.
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (location.hash && !isReload) goToTheOpenApp();
}
