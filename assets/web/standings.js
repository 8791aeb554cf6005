// Shows the last standings at once, long before Python is up. It only repeats figures that the app worked out.

(() => {
  const key = `standings:${new URL(document.baseURI).pathname}`;

  window.rememberStandings = ({ title, rows }) => {
    try {
      localStorage.removeItem(key); // If the new ones do not fit, the old must not show.
      if (rows.length) localStorage.setItem(key, JSON.stringify({ title, rows }));
    } catch {
      // The next start shows the plain loading screen.
    }
  };

  try {
    const { title, rows } = JSON.parse(localStorage.getItem(key));
    const text = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    for (const { name, color, score, note } of rows) {
      const row = document.createElement("li");
      row.style.setProperty("--player", color.startsWith("#") ? color : `var(--player-${color})`);
      row.append(text("b", name), text("strong", score), text("small", note));
      document.getElementById("standings").append(row);
    }
    document.querySelector("#loading h1").textContent = title;
    document.getElementById("stage").textContent = "Opening your game…";
    document.getElementById("loading").className = "with-standings";
    requestAnimationFrame(() => setTimeout(() => performance.mark("standings-shown")));
  } catch {
    // There is no game in progress.
  }
})();
