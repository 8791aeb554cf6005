// Says why the app cannot start. It is a plain script in old syntax, so that it runs where the others cannot.

(function () {
  var TOO_OLD =
    "This browser is too old for the app, which needs iOS 16.4, Chrome 112 or Firefox 114, or later. " +
    "On an iPhone, Lockdown Mode must also be off for this site.";
  var NO_FILE = "The app could not load. Check the connection, then try again.";
  var OTHER = "The app could not start. Your games are safe.";

  var loading = document.getElementById("loading");
  var isOffline = Boolean(document.getElementById("bundle"));

  function show(advice, cause) {
    if (!loading.parentNode) return; // The app has started.
    if (loading.hasAttribute("data-failed")) return; // The first failure is the cause of the others.
    loading.setAttribute("data-failed", "");
    document.getElementById("stage").textContent = advice;
    document.getElementById("cause").textContent = cause;
  }

  window.failToStart = function (error) {
    var cause = String(error);
    if (/fetch|load failed|network|not be loaded|HTTP|MIME|import/i.test(cause)) show(NO_FILE, cause);
    else show(/SyntaxError|CompileError/.test(cause) ? TOO_OLD : OTHER, cause);
  };

  function onError(event) {
    if (event.target instanceof HTMLScriptElement) window.failToStart(event.target.src + " could not be loaded.");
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
    if (!window[name]) show(TOO_OLD, "It lacks " + name + ".");
  });
})();
