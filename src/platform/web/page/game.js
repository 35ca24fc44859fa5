// The running game: its frames, its clock, and its end. page.h has the other side.
import {connectTools, pause, setFullscreen} from './tools.js';
import {element, hideProgress, showEnd, showProgress} from './view.js';
import {tr, useLanguage} from './words.js';

const SAVE_PERIOD_MS = 250;
const SOUND_RATE = 44100; // As in audio_device.h. The browser resamples better than SDL would.

export class Game {
    program; // Set these five before main() runs.
    downloads;
    storage;
    onFinish;
    paintsInSoftware;

    begun = false;
    #running = false;
    shown;          // A promise: the first whole picture is up.
    #markShown;     // Null from then on.
    #bytesBefore;   // Fetched before the first frame, for the progress bar.
    #crashed = false;
    #stoppedMs = 0; // How long the clock has stood, in all.
    #stoppedAt = null;
    sound = new AudioContext({sampleRate: SOUND_RATE});

    constructor(bytesBefore) {
        this.#bytesBefore = bytesBefore;
        this.shown = new Promise(resolve => this.#markShown = resolve);
    }

    // The program calls these four, through imports.js.

    now() {
        return (this.#stoppedAt ?? performance.now()) - this.#stoppedMs;
    }

    setFullscreen = setFullscreen;

    downloadIsDone(path, need) {
        return this.downloads.isDone(path, need);
    }

    takeOver() {
        this.begun = this.#running = true;
        this.#stopClock();
        for (const type of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected']) {
            window.addEventListener(type, () => this.#followVisibility(), {capture: true});
        }
        document.addEventListener('visibilitychange', () => {
            if (document.hidden) {
                pause();
                this.#stopClock();
                this.storage.save();
            }
            this.#followVisibility();
        });
        // The run is saved as when a window is closed, so a page that comes back must start again.
        window.addEventListener('pagehide', () => this.#finish(''));
        window.addEventListener('pageshow', event => event.persisted && location.reload());
        element('canvas').addEventListener('webglcontextlost', () => this.#finish(tr('page.graphics_lost')));
        window.dispatchEvent(new UIEvent('resize')); // The page sets the size, whatever the game asked for.
        setInterval(() => this.storage.save(), SAVE_PERIOD_MS);
        requestAnimationFrame(() => this.#frame());
    }

    // What --report prints, as an object; or null before the first run.
    state() {
        return JSON.parse((this.begun && this.program.ccall('web_state', 'string')) || 'null');
    }

    #followVisibility() {
        if (document.hidden || !this.#running) {
            this.sound.suspend();
        } else {
            this.sound.resume();
        }
    }

    #stopClock() {
        this.#stoppedAt ??= performance.now();
    }

    #startClock() {
        if (this.#stoppedAt !== null) {
            this.#stoppedMs += performance.now() - this.#stoppedAt;
            this.#stoppedAt = null;
        }
    }

    // Nobody is hit by what they cannot see: in a run, time stands until the picture is whole.
    #waitsForPicture() {
        const progress = this.downloads.progress();

        if (!progress || !(this.#markShown || this.program._web_is_playing())) {
            return false;
        }
        const before = this.#markShown ? this.#bytesBefore : 0;

        showProgress((before + progress.received) / (before + progress.size), !this.#markShown);
        this.#stopClock();
        return true;
    }

    #play() {
        if (this.#waitsForPicture()) {
            return;
        }
        if (!this.#markShown && !document.hidden) {
            this.#startClock();
        }
        useLanguage([this.program.ccall('web_language', 'string')]);
        if (!this.program._web_frame()) {
            this.#finish(tr('page.thanks'));
        } else if (!this.#waitsForPicture()) {
            hideProgress();
            if (this.#markShown) {
                this.#markShown();
                this.#markShown = null;
                this.downloads.startBackground();
                connectTools(this.program);
                element('canvas').focus();
            }
        }
    }

    #frame() {
        if (!this.#running) {
            return;
        }
        requestAnimationFrame(() => this.#frame());
        try {
            this.#play();
        } catch (error) {
            this.#crashed = true;
            this.#finish(tr('page.stopped', {cause: error.message ?? error}));
            throw error;
        }
    }

    #finish(text) {
        if (this.#running) {
            this.#running = false;
            if (!this.#crashed) {
                this.program._web_finish();
                this.onFinish();
            }
            this.storage.save();
            this.#followVisibility();
            setFullscreen(false);
            showEnd(text);
        }
    }
}
