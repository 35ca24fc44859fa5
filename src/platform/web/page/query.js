// Turns the page's query into the program's arguments.
import {Refusal, fetchBytes} from './fetch.js';
import {FILE_LIMIT, USER, putOpened} from './files.js';
import {warn} from './view.js';
import {tr} from './words.js';

const OFF = /^(0|false|no|off)$/i, ON = /^(|1|true|yes|on)$/i;
const FILE_NAMES = {replay: /./, mod: /\.zip$/i, pattern: /\.(xml|ya?ml)$/i};
const NOT_FOR_LINKS = ['user-dir', 'help', 'version'];
const TRACKING = /^(utm_|ref$)|clid$/; // What other sites add to links.

// From the text of --help: for each option of a command, whether it must have a value.
function optionsOf(help, command) {
    const options = new Map();

    for (const [line, name, value] of help.matchAll(/^ {2}--([a-z-]+)( \S)?.*$/gm)) {
        const commands = line.match(/ \(([a-z, -]+)\)$/)?.[1].split(', ');

        if ((commands?.includes(command) ?? true) && !NOT_FOR_LINKS.includes(name)) {
            options.set(name, Boolean(value));
        }
    }
    return options;
}

async function fetchNamed(FS, address) {
    try {
        const url = new URL(address, location.href);

        if (url.origin !== location.origin || url.protocol !== location.protocol) {
            throw new Refusal(tr('page.other_host'));
        }
        const bytes = await fetchBytes(url.href, {mayBeAbsent: true, limit: FILE_LIMIT});

        return putOpened(FS, url.pathname, bytes);
    } catch (error) {
        throw new Refusal(tr('page.cannot_open', {file: address, cause: error.message}));
    }
}

// Fetches the files that the query names. `help` gives the text of --help.
export async function argumentsFor(query, FS, help) {
    const options = query.toString() && optionsOf(await help(), query.has('replay') ? 'watch' : 'play');
    const words = [`--user-dir=${USER}`];

    for (const [name, text] of query) {
        if (name !== 'replay' && !options.has(name)) {
            if (!TRACKING.test(name)) {
                warn(`option ${name}`, tr('page.unknown_option', {name}));
            }
            continue;
        }
        const value = FILE_NAMES[name]?.test(text) ? await fetchNamed(FS, text) : text;

        if (name === 'replay') {
            words.push('watch', value);
        } else if (name === 'record') { // Apart, so that a link cannot replace a score's replay.
            FS.createPath(USER, 'recorded');
            words.push(`--record=${USER}/recorded/${value.replaceAll('/', '_')}`);
        } else if (options.get(name) || !(ON.test(value) || OFF.test(value))) {
            words.push(`--${name}=${value}`);
        } else if (ON.test(value)) {
            words.push(`--${name}`);
        }
    }
    return words;
}
