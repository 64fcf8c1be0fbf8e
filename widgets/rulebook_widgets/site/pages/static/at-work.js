// Names the learner at work in the page's header, once there is more than one.
(() => {
  const badge = document.querySelector(".page-at-work");
  function show() {
    try {
      const name = JSON.parse(localStorage.getItem("rulebook-tutor:at-work"))?.value;
      badge.hidden = typeof name !== "string";
      badge.lastElementChild.textContent = name || badge.dataset.guest;
    } catch {
      badge.hidden = true;
    }
  }
  for (const type of ["storage", "rulebook-tutor-stored", "pageshow"]) addEventListener(type, show);
  show();
})();
