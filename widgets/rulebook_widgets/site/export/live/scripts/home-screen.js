// Apple's home-screen apps have storage of their own, so the learner is led to carry their progress over.
function hasProgress() {
  try {
    return Object.keys(localStorage).some((name) => name.startsWith("rulebook-tutor:progress:"));
  } catch {
    return false;
  }
}

export function adviseOnHomeScreen() {
  const isApple = "standalone" in navigator;
  const isApp = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  const applies = { add: !isApp && !isApple, carry: !isApp && isApple, fetch: isApp && isApple && !hasProgress() };
  for (const advice of document.querySelectorAll("[data-home-screen]")) advice.hidden = !applies[advice.dataset.homeScreen];
}

addEventListener("rulebook-tutor-stored", adviseOnHomeScreen);
