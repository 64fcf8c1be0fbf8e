// The widget libraries give up after two seconds, which a slow phone or a busy server can outlast.
(() => {
  // A model that anywidget has timed out never hears its kernel again, and the limit has no setting.
  const SHORTEST_TIMEOUT_MS = 15000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(Math.max(milliseconds, SHORTEST_TIMEOUT_MS));

  // ipywidgets polls for a widget, and gives up for good if it arrives during the last pause.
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
