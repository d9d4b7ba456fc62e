// Runs a chapter's checks in a worker, so that the page stays usable and a long run can be stopped.
// The other side is the chapter's crate `web`.

const JUDGE_SECONDS = 60;

/**
 * Loads a script, and fails if that has not happened.
 * @param {string} address
 */
function loadScript(address) {
    return new Promise((resolve, reject) => document.head.append(element("script", { src: address, onload: resolve, onerror: reject })));
}

/** The whole of a worker. It is sent there as text, so it can use nothing else of this page. */
function work() {
    onmessage = async ({ data: { module, request } }) => {
        try {
            /** @type {any} */
            const instance = await WebAssembly.instantiate(module, {});
            const { message, judge, memory } = instance.exports;
            const view = (/** @type {number} */ length) => {
                // This may grow the memory, which replaces its buffer.
                const start = message(length);
                return new Uint8Array(memory.buffer, start, length);
            };
            const bytes = new TextEncoder().encode(request);
            view(bytes.length).set(bytes);
            postMessage(JSON.parse(new TextDecoder().decode(view(judge()))));
        } catch {
            postMessage(null);
        }
    };
}

class Judge {
    /** @type {(folder: string, chapter: string) => Promise<Judge>} */
    static async load(folder, chapter) {
        if (!window.WebAssembly) throw "This browser cannot run the checks, because it lacks WebAssembly.";
        /** @type {[string, any] | undefined} */
        let given;
        Object.assign(window, { startJudge: (/** @type {[string, any]} */ ...parts) => (given = parts) });
        await loadScript(`${folder}judge-${chapter}.js`).catch(() => {});
        if (!given) throw "The checks could not be downloaded. Check your connection, and try again.";
        const bytes = Uint8Array.from(atob(given[0]), (letter) => letter.charCodeAt(0));
        if (!WebAssembly.validate(bytes)) throw "This browser cannot run the checks, because it lacks a recent version of WebAssembly.";
        return new Judge(await WebAssembly.compile(bytes), given[1]);
    }

    /**
     * @param {WebAssembly.Module} module
     * @param {any} requests By section.
     */
    constructor(module, requests) {
        this.module = module;
        this.requests = requests;
        this.script = URL.createObjectURL(new Blob([`(${work})()`], { type: "text/javascript" }));
    }

    /**
     * Gives the `Verdict` of the crate `web`.
     * @type {(section: string, name: string, text: string) => Promise<any>}
     */
    check(section, name, text) {
        const worker = new Worker(this.script);
        const verdict = new Promise((resolve, reject) => {
            const limit = "This is a limit of the workbook, and your WGSL may be correct. Look for something very large, or a very long loop.";
            setTimeout(() => reject(`The checks were stopped after ${JUDGE_SECONDS} seconds. ${limit}`), 1000 * JUDGE_SECONDS);
            worker.onmessage = ({ data }) => (data ? resolve(data) : reject(`The checks could not finish. ${limit}`));
            worker.onerror = () => reject("This browser could not start the checks.");
        });
        // Half of a character, which an editor can hold, is not valid in JSON for Rust.
        const answer = { name, text: new TextDecoder().decode(new TextEncoder().encode(text)) };
        worker.postMessage({ module: this.module, request: JSON.stringify({ ...this.requests[section], answer }) });
        return verdict.finally(() => worker.terminate());
    }
}
