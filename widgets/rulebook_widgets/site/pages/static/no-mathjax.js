// Voila's front end always loads a MathJax. No page has formulae, so it gets one that weighs nothing.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
