// The browser's side of storage.py.
export default {
  initialize({ model }) {
    model.on("msg:custom", ({ key, text, superseded = [] }) => {
      const name = model.get("prefix") + key;
      try {
        if (text === null) localStorage.removeItem(name);
        else localStorage.setItem(name, text);
        for (const old of superseded) localStorage.removeItem(model.get("prefix") + old);
      } catch (error) {
        model.send({ problem: error.name === "QuotaExceededError" ? "full" : "blocked" });
      }
    });
  },
  render({ model, el }) {
    const prefix = model.get("prefix");
    const report = () => {
      try {
        const ours = Object.entries(localStorage).filter(([name]) => name.startsWith(prefix));
        model.send({ texts: Object.fromEntries(ours.map(([name, text]) => [name.slice(prefix.length), text])) });
      } catch {
        model.send({ texts: {}, problem: "blocked" });
      }
    };
    const hearOtherTab = (event) => (event.key === null || event.key.startsWith(prefix)) && report();
    el.hidden = true;
    addEventListener("storage", hearOtherTab);
    report();
    return () => removeEventListener("storage", hearOtherTab);
  },
};
