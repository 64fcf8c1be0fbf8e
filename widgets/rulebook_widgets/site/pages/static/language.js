// Following the language switch is a choice, which the dashboard then honours over the browser's language.
for (const type of ["click", "auxclick"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target.closest?.(".page-language");
    if (!link) return;
    document.cookie = `rulebook-language=${link.lang}; path=/; max-age=31536000; samesite=lax`;
    link.hash = location.hash;
  });
}
