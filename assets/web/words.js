// The messages of page.ftl, which companion/platforms/page_words.py formatted and put in the page.

const messages = JSON.parse(document.getElementById("words").textContent);

// A message lists its words for each `count` that makes them differ from the usual ones.
export function t(name, values = {}) {
  const words = messages[name]?.[values.count] ?? messages[name]?.other ?? name;
  return words.replace(/\{(\w+)\}/g, (_, variable) => values[variable]);
}
