// The picture of each saved game. They are large and can be done without, so they lie apart from the saves.

import { SITE } from "./storage.js";

const STORE = "pictures";
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves to undefined where the browser refuses.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function use(mode, ask) {
  try {
    if (!database) {
      const opening = indexedDB.open(SITE + STORE);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      database = answer(opening);
    }
    const transaction = (await database).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.commit(); // the page may be about to be left
    return await answer(request);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {string} svg
 */
export const keepPicture = (id, svg) => use("readwrite", (store) => store.put(svg, id));

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export const pictureOf = (id) => use("readonly", (store) => store.get(id));

/** @param {string} id */
export const removePicture = (id) => use("readwrite", (store) => store.delete(id));
