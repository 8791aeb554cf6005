// The browser's storage, as companion/storage/browser.py sees it: one IndexedDB key for each file.

const FILES = "files";
const OWNER = "owner";
const LAST_WRITE = "last write";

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

const isFull = (error) => error.name === "QuotaExceededError";

// The tab that opened the store last owns it. Any other calls `onReplaced` instead of writing, even one that was
// frozen when it lost the tab lock. `makeRoom` frees what matters less than a game, and says if there was any.
//
// Files that IndexedDB will not take go to `hold`, which says if it kept them, and come back at the next start as
// `held`. They list the writes that they may follow, so that they never replace anything newer.
export async function openStore(name, { onReplaced, makeRoom, held, hold, onLost }) {
  const me = crypto.getRandomValues(new Uint32Array(4)).join();
  let claimed = false;
  let holding = Boolean(held);
  let writes = 0;
  let busy = 0;
  let isSaved = true;
  let database;
  let mayFollow;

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
    const request = work(files, owner);
    await done;
    claimed ||= mode === "readwrite";
    return request?.result;
  }

  async function attemptTwice(mode, work) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (!isFull(error)) {
        // iOS drops the connection of a page that has been in the background.
        database.close();
        database = await connect(name);
      } else if (!(await makeRoom())) {
        throw error;
      }
      return attempt(mode, work);
    }
  }

  function transact(mode, work) {
    return attemptTwice(mode, work).catch((error) => {
      if (!isFull(error)) onLost();
      throwForPython(error);
    });
  }

  async function write(pairs) {
    const id = `${me} ${++writes}`;
    mayFollow.push(id); // A write that is reported to have failed may yet have been made.
    try {
      await transact("readwrite", (files, owner) => {
        for (const [key, bytes] of pairs) files.put(bytes, key);
        owner.put(id, LAST_WRITE);
      });
    } catch (error) {
      holding = true;
      isSaved = await hold({ pairs, mayFollow });
      if (isFull(error) || !isSaved) throw error;
      return false;
    }
    if (holding) await hold(null);
    [mayFollow, holding, isSaved] = [[id], false, true];
    return true;
  }

  try {
    database = await connect(name);
    mayFollow = [(await attemptTwice("readonly", (_, owner) => owner.get(LAST_WRITE))) ?? null];
  } catch (error) {
    // It stays shut: opening later, Python would write over files that it took to be absent.
    const refuse = async () => throwForPython(error);
    const empty = { held: [], read: async () => undefined, names: async () => [] };
    return { denied: true, ...empty, write: refuse, move: refuse, isBusy: () => false, isSaved: () => false };
  }
  // A full store may refuse even this, and then the first save that succeeds makes the claim.
  await attemptTwice("readwrite", () => {}).catch(() => {});

  return {
    denied: false,
    held: held?.mayFollow.includes(mayFollow[0]) ? held.pairs : [],
    isBusy: () => busy > 0,
    isSaved: () => isSaved,
    read: (key) => transact("readonly", (files) => files.get(key)),
    names: (prefix) => transact("readonly", (files) => files.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
    write(pythonPairs) {
      busy++;
      return write(pythonPairs.toJs()).finally(() => busy--);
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
