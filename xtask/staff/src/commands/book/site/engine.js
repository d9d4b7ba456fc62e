// Downloads a chapter's sketch and runs it on miniquad's `gl.js`. It runs in a frame of its own,
// which gives back all its memory when it is removed, and which gets no input. The sketch's side is
// `particle_sketch/src/window/channel.rs`.

/** Blending leaves marks in the picture's alpha, which do not show on black. */
const FRAME_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Sketch</title>
<style>html, body, canvas { display: block; width: 100%; height: 100%; margin: 0; overflow: hidden; background: #000 }</style>
<canvas id="glcanvas"></canvas>`;
const NOT_DOWNLOADED = "The sketch could not be downloaded. Check your connection, and press Play to try again.";

/** A failure whose message is written for the reader. */
class SketchFailure extends Error {}

class Engine {
    /** After a failure the browser may have cached a bad file, so the next try uses a new address. */
    static failures = 0;

    /**
     * @param {HTMLElement} screen The element that it fills.
     * @param {(report: any) => void} onReport
     * @param {(why: string) => void} onFailure
     */
    constructor(screen, onReport, onFailure) {
        this.frame = Object.assign(document.createElement("iframe"), { srcdoc: FRAME_PAGE, inert: true });
        this.frame.title = "The sketch's picture";
        this.isReady = new Promise((resolve) => this.frame.addEventListener("load", resolve));
        screen.append(this.frame);
        this.onReport = onReport;
        this.onFailure = onFailure;
        /** @type {unknown[]} */
        this.waiting = [];
        /** The requests that have been sent or are waiting. A report says how many it has seen. */
        this.requested = 0;
        /** The id of the sketch's open call for requests. @type {number | null} */
        this.inbox = null;
        this.lastError = "";
        /** @type {PageDevice | null} */
        this.device = null;
    }

    /** The globals of `gl.js`. @type {any} */
    get miniquad() {
        return this.frame.contentWindow;
    }

    /**
     * @param {string} folder The address of the sketches.
     * @param {string} chapter
     * @param {() => string} flags
     * @param {boolean} hasShaders
     */
    async start(folder, chapter, flags, hasShaders) {
        try {
            await this.isReady;
            this.device = hasShaders ? await PageDevice.open(this.miniquad.navigator) : null;
            await this.run(folder, chapter, () => flags() + (this.device ? " --on device" : ""));
        } catch (error) {
            this.fail(error instanceof SketchFailure ? error.message : this.crashed(String(error)));
        }
    }

    /** @type {(folder: string, chapter: string, flags: () => string) => Promise<void>} */
    async run(folder, chapter, flags) {
        const lacks = (/** @type {string} */ what) =>
            new SketchFailure(`This browser cannot run the sketch, because it lacks ${what}.`);
        if (!window.WebAssembly) throw lacks("WebAssembly");
        const probe = document.createElement("canvas").getContext("webgl");
        if (!probe) throw lacks("WebGL");
        probe.getExtension("WEBGL_lose_context")?.loseContext();

        const { miniquad } = this;
        let base64 = "";
        miniquad.play = (/** @type {string} */ module) => (base64 = module);
        await Promise.all(["gl.js", `solution-${chapter}.js`].map((file) => this.load(folder + file)));
        // A file that was cut short, or a hotel's login page, loads and then defines nothing.
        if (!base64 || !miniquad.importObject) throw new SketchFailure(NOT_DOWNLOADED);
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        if (!WebAssembly.validate(bytes)) throw lacks("a recent version of WebAssembly");

        this.connect(flags);
        const { instance } = await WebAssembly.instantiate(bytes, miniquad.importObject);
        if (!this.frame.isConnected) return;
        Object.assign(miniquad, { wasm_exports: instance.exports, wasm_memory: instance.exports.memory });
        miniquad.wasm_exports.main();
    }

    /** @param {string} address */
    load(address) {
        return new Promise((resolve, reject) => {
            const script = this.miniquad.document.createElement("script");
            script.src = new URL(address, location.href).href + (Engine.failures ? `?try=${Engine.failures}` : "");
            script.onload = resolve;
            script.onerror = () => reject(new SketchFailure(NOT_DOWNLOADED));
            this.miniquad.document.body.append(script);
        });
    }

    /** @param {() => string} flags */
    connect(flags) {
        const { miniquad } = this;
        // A higher density would cost a phone much time, and look almost the same.
        const density = Math.min(2, Math.ceil(devicePixelRatio));
        miniquad.dpi_scale = () => density;
        miniquad.alert = (/** @type {string} */ text) => this.fail(this.crashed(text));
        Object.assign(miniquad.importObject.env, {
            dpi_scale: () => density,
            now: () => performance.now() / 1000,
            console_error: (/** @type {number} */ text) => (this.lastError = miniquad.UTF8ToString(text)),
            fs_load_file: (/** @type {number} */ text, /** @type {number} */ length) =>
                this.answer(miniquad.UTF8ToString(text, length), flags),
        });
        miniquad.addEventListener("error", (/** @type {ErrorEvent} */ event) => this.fail(this.crashed(event.message)));
        miniquad.addEventListener("resize", () => this.wake());
        const canvas = miniquad.document.querySelector("canvas");
        // `gl.js` will get this same context. As in a window, the shapes smooth their own edges.
        canvas.getContext("webgl", { antialias: false });
        canvas.addEventListener("webglcontextlost", () =>
            this.fail("The browser has taken away the sketch's graphics. Press Play to try again."),
        );
    }

    /**
     * The sketch asks for its flags and its requests, and sends its news, as requests for files.
     * @param {string} path
     * @param {() => string} flags
     */
    answer(path, flags) {
        const [topic, ...parts] = path.split("/");
        const id = this.miniquad.FS.unique_id++;
        // The sketch is in the middle of a call, and can take no reply until that has returned.
        queueMicrotask(() => {
            if (topic === "flags") return this.reply(id, flags());
            if (topic === "requests") {
                this.inbox = id;
                return this.deliver();
            }
            const bytes = Uint8Array.from(parts.pop()?.match(/../g) ?? [], (digits) => parseInt(digits, 16));
            if (topic === "device") {
                return this.device?.obey(bytes).then((answer) => {
                    this.reply(id, answer);
                    // A paused sketch must still show the picture that it has asked for.
                    this.wake();
                });
            }
            this.reply(id, "");
            if (topic === "report") return this.onReport(JSON.parse(new TextDecoder().decode(bytes)));
            const href = URL.createObjectURL(new Blob([bytes]));
            Object.assign(document.createElement("a"), { href, download: parts[0] }).click();
        });
        return id;
    }

    /** @type {(id: number, answer: string | Uint8Array) => void} */
    reply(id, answer) {
        if (!this.frame.isConnected) return;
        this.miniquad.FS.loaded_files[id] = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
        try {
            this.miniquad.wasm_exports.file_loaded(id);
        } catch (error) {
            this.fail(this.crashed(String(error)));
        }
    }

    /**
     * Sends one of `particle_sketch/src/remote.rs`'s requests.
     * @param {any} request
     */
    send(request) {
        // A slider may take long to set, so of one frame's many small moves only the last is sent.
        const label = /** @type {any} */ (this.waiting.at(-1))?.Slide?.label;
        if (label && label === request.Slide?.label) this.waiting.pop();
        else this.requested += 1;
        this.waiting.push(request);
        this.deliver();
        this.wake();
    }

    /** Draws no more frames until there is a request or a new size. That saves a phone's battery. */
    rest() {
        this.miniquad.blocking_event_loop = true;
    }

    wake() {
        if (!this.miniquad?.blocking_event_loop) return;
        this.miniquad.blocking_event_loop = false;
        this.miniquad.importObject.env.sapp_schedule_update();
    }

    deliver() {
        if (this.inbox === null || this.waiting.length === 0) return;
        const id = this.inbox;
        this.inbox = null;
        this.reply(id, JSON.stringify(this.waiting.splice(0)));
    }

    /** @param {string} detail */
    crashed(detail) {
        return `The sketch stopped with an error. Press Play to try again. (${this.lastError || detail})`;
    }

    /** @param {string} why */
    fail(why) {
        if (!this.frame.isConnected) return;
        Engine.failures += 1;
        this.onFailure(why);
    }

    remove() {
        this.frame.remove();
    }
}
