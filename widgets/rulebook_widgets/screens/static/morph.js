// Brings the page in line with a screen's HTML, keeping each element that it can, and so the focus and the scroll.
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

// Two nodes are the same part of a screen if these agree.
function kindOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const field = node.localName === "label" && node.querySelector("[data-control]");
  const name = field ? field.dataset.control : (node.dataset.key ?? node.getAttribute("class")?.split(" ")[0]);
  return `${node.nodeName} ${name}`;
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // A lasting section stays as it is until other content has come.
  const { lacking, lasting } = fresh.dataset;
  if (old.dataset.lasting && old.dataset.lasting === (lacking ?? lasting)) return old.removeAttribute("data-lacking");
  if (lacking) return old.setAttribute("data-lacking", lacking);
  // A live board holds a canvas and a cursor, of which the HTML knows nothing.
  const isLiveBoard = fresh.getAttribute("role") === "application";
  // What the reader has folded or unfolded stays so, unless it has just come into use.
  const staysSo = old.localName === "details" && (old.dataset.inUse || !fresh.dataset.inUse);
  if (staysSo && old.firstChild.textContent === fresh.firstChild.textContent) fresh.open = old.open;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !["data-ready", "data-cursor"].includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!isLiveBoard) morphChildren(old, fresh);
}

function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const kinds = wanted.map(kindOf);
  let next = old.firstChild;
  for (const [index, child] of wanted.entries()) {
    while (next && !kinds.includes(kindOf(next), index)) next = removed(next);
    if (next && kindOf(next) === kinds[index]) {
      morph(next, child);
      next = next.nextSibling;
    } else {
      old.insertBefore(child, next);
    }
  }
  while (next) next = removed(next);
}

const lackingIn = (panel) => [...panel.querySelectorAll("[data-lacking]")];

// Fills in the lasting sections that a screen only names: from those `sent` with it, or from the page's placeholder.
// Says whether it filled any.
function fillLasting(panel, sent = {}) {
  let hasFilled = false;
  for (const section of lackingIn(panel)) {
    const digest = section.dataset.lacking;
    const whole = sent[digest] ? parsed(sent[digest]) : document.querySelector(`.page-still [data-lasting="${digest}"]`)?.cloneNode(true);
    if (whole) section.replaceWith(whole);
    hasFilled ||= Boolean(whole);
  }
  return hasFilled;
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
