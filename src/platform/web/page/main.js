// Starts the game: fetches it, gives it its files and its arguments, and runs main().
import {Downloads} from './downloads.js';
import {Refusal} from './fetch.js';
import {USER, filesIn} from './files.js';
import {Game} from './game.js';
import {fetchBundle, fetchList, loadProgram, putFiles} from './program.js';
import {argumentsFor} from './query.js';
import {Storage} from './storage.js';
import {shareKeys} from './tools.js';
import {element, showEnd, showProgress} from './view.js';
import {tr, useLanguage} from './words.js';

const query = new URLSearchParams(location.search);
let game;

window.warpmag = {state: () => game?.state() ?? null};
useLanguage([...query.getAll('language'), ...navigator.languages]); // Until the game has its own.

async function helpText(newProgram) {
    const lines = [];

    (await newProgram({print: line => lines.push(line)})).callMain(['--help']);
    return lines.join('\n');
}

// The bundled mods come after the title, unless the query, the settings or a user's mod may need one.
function needsModsAtOnce(FS, names) {
    const settings = filesIn(FS, USER).filter(path => path === `${USER}/settings.yaml`)
        .map(path => FS.readFile(path, {encoding: 'utf8'})).join();

    return query.has('mod') || query.has('replay') || filesIn(FS, `${USER}/mods`).length > 0 ||
        names.some(name => settings.includes(name));
}

function sizeCanvas() {
    const [, width, height] = query.get('window')?.match(/^(\d+)x(\d+)$/i) ?? [];

    if (width) {
        Object.assign(element('canvas').style, {maxWidth: `${width}px`, maxHeight: `${height}px`});
    }
}

// As on a desktop, the game's own painter is quicker than a graphics card that is emulated.
function hasGraphicsCard() {
    const gl = document.createElement('canvas').getContext('webgl', {failIfMajorPerformanceCaveat: true});
    const name = gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);

    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(gl) && !/SwiftShader|llvmpipe|Basic Render/.test(name);
}

async function start() {
    const list = await fetchList();
    const errors = [];
    // The title's images are about as large again.
    const newProgram = await loadProgram(list, count => showProgress(count / list.start.size / 2));

    game = new Game(list.start.size);
    const program = game.program = await newProgram({
        page: game,
        canvas: element('canvas'),
        SDL2: {audioContext: game.sound},
        printErr(line) {
            console.warn(line);
            if (!game.begun) {
                errors.push(line);
            }
        },
    });
    const FS = program.FS;
    const addMods = async () => putFiles(FS, await fetchBundle(list.mods));

    game.downloads = new Downloads(FS, list.downloads);
    game.storage = new Storage(FS);
    game.onFinish = () => query.has('report') && console.log(JSON.stringify(game.state()));
    await game.storage.load();
    if (needsModsAtOnce(FS, list.mods.names)) {
        await addMods();
    } else {
        game.shown.then(addMods);
    }
    if ((query.get('renderer') ?? 'auto') === 'auto' && !hasGraphicsCard()) {
        query.set('renderer', 'software');
    }
    game.paintsInSoftware = query.get('renderer') === 'software';
    sizeCanvas();
    shareKeys();
    program.callMain(await argumentsFor(query, FS, () => helpText(newProgram)));
    if (!game.begun) {
        throw new Refusal(errors.join('\n').split('\nUsage:')[0].replace(/\/opened\/\d+\//g, ''));
    }
}

start().catch(error => {
    console.warn(error);
    showEnd(error instanceof Refusal ? error.message : tr('page.cannot_start', {cause: error.message ?? error}));
});
