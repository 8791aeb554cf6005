// Says why the app cannot start. It is a plain script in old syntax, so that it runs where the others cannot.

(function () {
  var messages = JSON.parse(document.getElementById("words").textContent);
  var loading = document.getElementById("loading");
  var isOffline = Boolean(document.getElementById("bundle"));

  // It cannot import words.js. Its messages have one value at most.
  function t(name, value) {
    return messages[name].other.split(/\{\w+\}/).join(value);
  }

  function show(advice, cause) {
    if (!loading.parentNode) return; // The app has started.
    if (loading.hasAttribute("data-failed")) return; // The first failure is the cause of the others.
    loading.setAttribute("data-failed", "");
    document.getElementById("stage").textContent = t(advice);
    document.getElementById("cause").textContent = cause;
  }

  // What went wrong can be told only from the browser's own words for it.
  window.failToStart = function (error, isMissingFile) {
    var cause = String(error);
    if (isMissingFile || /fetch|load failed|network|not be loaded|HTTP|MIME|import/i.test(cause)) {
      show("page-could-not-load", cause);
    } else {
      show(/SyntaxError|CompileError/.test(cause) ? "page-too-old" : "page-could-not-start", cause);
    }
  };

  function onError(event) {
    if (event.target instanceof HTMLScriptElement) window.failToStart(t("page-script-missing", event.target.src), true);
    else if (event.message) window.failToStart(event.error || event.message);
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", function (event) {
    window.failToStart(event.reason);
  });
  document.getElementById("retry").onclick = function (event) {
    event.preventDefault();
    location.reload();
  };

  var needed = ["WebAssembly", "HTMLDialogElement"].concat(isOffline ? ["DecompressionStream"] : []);
  needed.forEach(function (name) {
    if (!window[name]) show("page-too-old", t("page-lacks", name));
  });
})();
