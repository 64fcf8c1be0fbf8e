// ipywidgets polls two seconds for a widget and then gives up for good, which a busy server can outlast.
(() => {
  function awaitWidgetsWithoutPolling(manager) {
    const poll = manager.get_model.bind(manager);
    const restored = new Promise((resolve) => manager.restored.connect(resolve));
    manager.get_model = (id) => (manager.has_model(id) ? poll(id) : Promise.race([poll(id), restored.then(() => poll(id))]));
  }

  // Voila publishes its application just before it renders the outputs.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(application) {
      Object.defineProperty(window, "jupyterapp", { value: application });
      if (application.widgetManager) awaitWidgetsWithoutPolling(application.widgetManager);
    },
  });
})();
