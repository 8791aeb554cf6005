// The browser's storage, as companion/storage/browser.py sees it: one IndexedDB key for each file.

const FILES = "files";
const OWNER = "owner";

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Pyodide cannot turn a DOMException into a Python error, and would leave the caller waiting for ever.
function throwForPython({ name, message }) {
  throw Object.assign(new Error(message), { name });
}

function connect(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => [FILES, OWNER].forEach((store) => request.result.createObjectStore(store));
  return settled(request);
}

// The tab that opened the store last owns it. Any other calls `onReplaced` instead of writing, even one that was
// frozen when it lost the tab lock. `makeRoom` frees what matters less than a game, and says if there was any.
export async function openStore(name, { onReplaced, makeRoom }) {
  const me = crypto.getRandomValues(new Uint32Array(4)).join();
  let claimed = false;
  let database;

  async function attempt(mode, work) {
    const transaction = database.transaction([FILES, OWNER], mode, { durability: "strict" });
    const [files, owner] = [FILES, OWNER].map((store) => transaction.objectStore(store));
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The save was abandoned"));
    });
    if (mode === "readwrite" && !claimed) owner.put(me, OWNER);
    if (mode === "readwrite" && claimed) {
      owner.get(OWNER).onsuccess = ({ target }) => {
        if ((target.result ?? me) === me) return;
        transaction.onabort = onReplaced; // The caller never hears back, so its page shows nothing as done.
        transaction.abort();
      };
    }
    const request = work(files);
    await done;
    claimed ||= mode === "readwrite";
    return request?.result;
  }

  async function attemptTwice(mode, work) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (error.name !== "QuotaExceededError") {
        // iOS drops the connection of a page that has been in the background.
        database.close();
        database = await connect(name);
      } else if (!(await makeRoom())) {
        throw error;
      }
      return attempt(mode, work);
    }
  }

  const transact = (mode, work) => attemptTwice(mode, work).catch(throwForPython);

  try {
    database = await connect(name);
  } catch (error) {
    // It stays shut: opening later, Python would write over files that it took to be absent.
    const refuse = async () => throwForPython(error);
    return { denied: true, read: async () => undefined, names: async () => [], write: refuse, move: refuse };
  }
  // A full store may refuse even this, and then the first save that succeeds makes the claim.
  await transact("readwrite", () => {}).catch(() => {});

  return {
    denied: false,
    read: (key) => transact("readonly", (files) => files.get(key)),
    names: (prefix) => transact("readonly", (files) => files.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
    write(pythonPairs) {
      const pairs = pythonPairs.toJs();
      return transact("readwrite", (files) => pairs.forEach(([key, bytes]) => files.put(bytes, key)));
    },
    move: (key, newKey) =>
      transact("readwrite", (files) => {
        files.get(key).onsuccess = ({ target }) => {
          files.add(target.result, newKey);
          files.delete(key);
        };
      }),
  };
}
