// Fetching from the page's own host, until it works.
import {warn, withdraw} from './view.js';
import {tr} from './words.js';

const FIRST_WAIT_MS = 500, LONGEST_WAIT_MS = 8000, STALL_MS = 20000;

// A failure that trying again will not mend.
export class Refusal extends Error {}

const failing = new Map(); // The warning for each address whose last try failed.

// One warning stands for them all, until the last has come.
function showFailing() {
    const [first] = failing.values();

    if (first) {
        warn('fetch', first);
    } else {
        withdraw('fetch');
    }
}

async function fetchOnce(url, {size, limit = Infinity, onProgress, mayBeAbsent, cache}) {
    const stop = new AbortController();
    const watch = () => setTimeout(() => stop.abort(), STALL_MS);
    const chunks = [];
    let timer = watch(), count = 0;

    try {
        const response = await fetch(url, {mode: 'same-origin', cache, signal: stop.signal});

        if (!response.ok) {
            const final = mayBeAbsent && response.status < 500 && response.status !== 429;
            throw new (final ? Refusal : Error)(tr('page.server_answered', {status: response.status}));
        }
        for (const reader = response.body.getReader(); ;) {
            const {done, value} = await reader.read();

            if (done) {
                break;
            }
            if ((count += value.length) > limit) {
                throw new Refusal(tr('page.too_large', {size: limit >> 20}));
            }
            chunks.push(value);
            onProgress?.(count);
            clearTimeout(timer);
            timer = watch();
        }
    } finally {
        clearTimeout(timer);
        stop.abort();
    }
    if (size !== undefined && count !== size) {
        throw new Error(tr('page.unexpected'));
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function keepTrying(url, options) {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
        try {
            return await fetchOnce(url, options);
        } catch (error) {
            if (error instanceof Refusal) {
                throw error;
            }
            const cause = error.name === 'Error' ? error.message : tr('page.no_connection');

            failing.set(url, tr('page.retrying', {file: url.split('?')[0], cause}));
            showFailing();
            options = {...options, cache: 'reload'};
            options.onFailure?.();
            await new Promise(resolve => setTimeout(resolve, waitMs));
        }
    }
}

// Returns the bytes. All of `options` may be left out:
//   size          what it must be
//   limit         a larger file is a Refusal
//   mayBeAbsent   so is an answer such as 404
//   cache         as for fetch()
//   onProgress    gets the number of bytes so far
//   onFailure     is called after each failed try
export async function fetchBytes(url, options = {}) {
    try {
        return await keepTrying(url, options);
    } finally {
        if (failing.delete(url)) {
            showFailing();
        }
    }
}

// For an entry of files.json. The hash keeps a browser from using its copy of an older version.
export function fetchListed(file, options) {
    const path = file.path.split('/').map(encodeURIComponent).join('/');

    return fetchBytes(`${path}?${file.hash}`, {size: file.size, ...options});
}
