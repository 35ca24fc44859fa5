// What a desktop does around a window: dropping files, getting at saved ones, and fullscreen.
import {FILE_LIMIT, USER, filesIn, nameOf, putOpened} from './files.js';
import {element, warn} from './view.js';
import {tr} from './words.js';

const TOOLS_SHOWN_MS = 3000;

let wantsFullscreen = false;

// Browsers allow it only just after a press, so each press tries again.
export function setFullscreen(wanted) {
    wantsFullscreen = wanted;
    if (wanted && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
        // With the lock, Escape pauses the game, and leaves fullscreen only if it is held.
        document.documentElement.requestFullscreen?.()
            .then(() => navigator.keyboard?.lock(['Escape'])).catch(() => {});
    } else if (!wanted && document.fullscreenElement) {
        document.exitFullscreen();
    }
}

// The game owns the setting, so the page asks with the game's own key.
function toggleFullscreen() {
    for (const type of ['keydown', 'keyup']) {
        window.dispatchEvent(new KeyboardEvent(type, {code: 'F11', key: 'F11'}));
    }
}

// SDL takes this for the loss of focus, which lets go of the keys and pauses the game.
export function pause() {
    window.dispatchEvent(new FocusEvent('blur'));
    window.dispatchEvent(new FocusEvent('focus'));
}

async function openFiles(program, files) {
    for (const file of files) {
        try {
            if (file.size > FILE_LIMIT) {
                const cause = tr('page.too_large', {size: FILE_LIMIT >> 20});

                warn('open', tr('page.cannot_open', {file: file.name, cause}));
                continue;
            }
            const path = putOpened(program.FS, file.name, new Uint8Array(await file.arrayBuffer()));

            program.ccall('web_drop', null, ['string'], [path]);
        } catch {
            warn('open', tr('page.unreadable', {file: file.name}));
        }
    }
}

function savedItem(FS, path) {
    const item = document.createElement('li');
    const link = item.appendChild(document.createElement('a'));

    link.textContent = link.download = nameOf(path);
    link.href = URL.createObjectURL(new Blob([FS.readFile(path)], {type: 'application/octet-stream'}));
    return item;
}

// Names begin with the date, and "last" sorts after digits: backward is newest first.
function showSaved(FS) {
    const paths = ['recorded', 'replays', 'screenshots']
        .flatMap(name => filesIn(FS, `${USER}/${name}`).sort().reverse());

    pause();
    element('saved-list').querySelectorAll('a').forEach(link => URL.revokeObjectURL(link.href));
    element('saved-list').replaceChildren(...paths.map(path => savedItem(FS, path)));
    element('saved-none').hidden = paths.length > 0;
    element('saved').showModal();
}

function showToolsAWhile() {
    let timer;
    const show = () => {
        element('tools').classList.remove('resting');
        clearTimeout(timer);
        timer = setTimeout(() => element('tools').classList.add('resting'), TOOLS_SHOWN_MS);
    };

    element('tools').hidden = false;
    // A pointer that steers the ship has a button down, or keeps away from the top.
    window.addEventListener('pointermove', event => {
        if (event.buttons === 0 && (event.clientY < innerHeight / 8 || element('canvas').style.cursor !== 'none')) {
            show();
        }
    });
    show();
}

// SDL takes every key. These stay the browser's: its shortcuts, and all while the page has a button up.
export function shareKeys() {
    for (const type of ['keydown', 'keypress']) {
        window.addEventListener(type, event => {
            const shortcut = event.metaKey || (event.ctrlKey && /^(Key[RL]|Equal|Minus|Digit0)$/.test(event.code));

            if (shortcut || element('saved').open || !element('again').hidden) {
                event.stopImmediatePropagation();
            }
        }, {capture: true});
    }
}

export function connectTools(program) {
    const onClick = (id, act) => element(id).onclick = () => {
        element('canvas').focus();
        act();
    };

    onClick('open', () => element('chooser').click());
    onClick('download', () => showSaved(program.FS));
    onClick('fullscreen', toggleFullscreen);
    element('chooser').onchange = ({target}) => {
        openFiles(program, [...target.files]);
        target.value = '';
    };
    for (const type of ['dragenter', 'dragover']) {
        window.addEventListener(type, event => event.preventDefault());
    }
    window.addEventListener('drop', event => {
        event.preventDefault();
        openFiles(program, [...event.dataTransfer.files]);
    });
    element('canvas').oncontextmenu = event => event.preventDefault();
    element('canvas').onpointerdown = ({target}) => target.focus();
    for (const type of ['keyup', 'pointerup']) {
        window.addEventListener(type, () => setFullscreen(wantsFullscreen));
    }
    document.addEventListener('fullscreenchange', () => {
        if (wantsFullscreen && !document.fullscreenElement) {
            wantsFullscreen = false;
            toggleFullscreen();
            pause();
        }
    });
    showToolsAWhile();
}
