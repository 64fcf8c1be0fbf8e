// Says why the boards haven't started, or with no reason stops saying so. It must run where page.js can't.
function tellWhyUnstarted(reason) {
  var notice = document.getElementById("page-failure");
  var causes = notice.querySelectorAll("[data-reason]");
  for (var index = 0; index < causes.length; index++) causes[index].hidden = causes[index].dataset.reason !== reason;
  notice.hidden = !reason;
}

(function () {
  var reason = "browser";
  function check(reason) {
    if (!document.documentElement.dataset.started) tellWhyUnstarted(location.protocol === "file:" ? "file" : reason);
  }
  addEventListener("error", function (event) {
    if (event.target.type === "module") reason = "download";
  }, true);
  var timer = setTimeout(check, 30000, "slow");
  addEventListener("load", function () {
    clearTimeout(timer);
    check(reason);
  });
})();
