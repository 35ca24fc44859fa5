// Keeps the user's folder in IndexedDB, a record for each file, and the same in every tab.
import {USER, filesIn, writeFile} from './files.js';
import {warn} from './view.js';
import {tr} from './words.js';

const NAME = 'warpmag', VERSION = 1, OPEN_TIMEOUT_MS = 15000;

const result = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

function complain(error) {
    warn('storage', tr(error?.name === 'QuotaExceededError' ? 'page.storage_full' : 'page.storage_blocked'));
}

async function openDatabase() {
    const request = indexedDB.open(NAME, VERSION);

    request.onupgradeneeded = () => request.result.createObjectStore('files');
    return Promise.race([result(request), new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS))]);
}

export class Storage {
    #FS;
    #database;
    #otherTabs;
    #stamps = new Map(); // Of each file, when it was last stored.

    constructor(FS) {
        this.#FS = FS;
        FS.mkdir(USER);
    }

    async load() {
        try {
            const database = await openDatabase();
            const files = database.transaction('files').objectStore('files');
            const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(result));

            paths.forEach((path, i) => this.#take(path, contents[i]));
            this.#database = database;
            // The game merges its scores with the file's before it saves, so no tab's are lost.
            this.#otherTabs = new BroadcastChannel(NAME);
            this.#otherTabs.onmessage = ({data}) => data.forEach(change => this.#take(...change));
        } catch (error) {
            complain(error);
        }
    }

    // Stores what has changed. It waits for nothing, so it works while the page closes.
    save() {
        const changes = this.#database ? this.#changes() : [];

        if (changes.length === 0) {
            return;
        }
        try {
            changes.forEach(change => this.#store(...change));
            this.#otherTabs.postMessage(changes);
        } catch (error) {
            complain(error);
        }
    }

    // Each file has a transaction of its own, so that a mod which does not fit costs no score.
    #store(path, bytes) {
        const transaction = this.#database.transaction('files', 'readwrite');

        if (bytes) {
            transaction.objectStore('files').put(bytes, path);
        } else {
            transaction.objectStore('files').delete(path);
        }
        transaction.onabort = () => complain(transaction.error);
        transaction.commit();
    }

    #stamp(path) {
        const {ino, size, mtime} = this.#FS.stat(path);

        return `${ino} ${size} ${mtime.getTime()}`;
    }

    // With null for bytes, the file is gone.
    #take(path, bytes) {
        if (bytes) {
            writeFile(this.#FS, path, bytes);
            this.#stamps.set(path, this.#stamp(path));
        } else if (this.#stamps.delete(path) && this.#FS.analyzePath(path).exists) {
            this.#FS.unlink(path);
        }
    }

    #changes() {
        const before = this.#stamps;
        const now = new Map(filesIn(this.#FS, USER).map(path => [path, this.#stamp(path)]));

        this.#stamps = now;
        return [...new Set([...before.keys(), ...now.keys()])]
            .filter(path => before.get(path) !== now.get(path))
            .map(path => [path, now.has(path) ? this.#FS.readFile(path) : null]);
    }
}
