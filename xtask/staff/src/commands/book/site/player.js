// Runs one sketch on miniquad's `gl.js`, inside the frame that `live.js` has made for it.
// The sketch's side is `particle_sketch/src/window/web.rs`.
"use strict";

/** The globals of `gl.js`. @type {any} */
const miniquad = window;
const surface = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const query = new URLSearchParams(location.search);

/** @type {(topic: string, text?: string) => void} */
const report = (topic, text = "") => parent.postMessage({ topic, text }, "*");

/**
 * The sketch asks for its flags, and sends its news, as requests for files.
 * @param {number} pointer
 * @param {number} length
 */
function answer(pointer, length) {
    const [topic, ...parts] = miniquad.UTF8ToString(pointer, length).split("/");
    const id = miniquad.FS.unique_id++;
    if (topic === "flags") {
        miniquad.FS.loaded_files[id] = new TextEncoder().encode(query.get("flags") ?? "");
        setTimeout(() => miniquad.wasm_exports.file_loaded(id));
        return id;
    }
    const bytes = Uint8Array.from(parts.pop().match(/../g) ?? [], (digits) => parseInt(digits, 16));
    if (topic === "download") {
        const href = URL.createObjectURL(new Blob([bytes]));
        Object.assign(document.createElement("a"), { href, download: parts[0] }).click();
    } else {
        report(topic, new TextDecoder().decode(bytes));
    }
    return id;
}

/**
 * Called by the chapter's script.
 * @param {string} base64
 */
async function play(base64) {
    if (!document.createElement("canvas").getContext("webgl")) throw new Error("It needs WebGL.");
    Object.assign(miniquad.importObject.env, {
        fs_load_file: answer,
        now: () => performance.now() / 1000,
    });
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const { instance } = await WebAssembly.instantiate(bytes, miniquad.importObject);
    miniquad.wasm_exports = instance.exports;
    miniquad.wasm_memory = instance.exports.memory;
    miniquad.wasm_exports.main();
}

/**
 * Takes the keys that are the page's business, and says whether this was one.
 * @param {KeyboardEvent} event
 */
function obey({ key, code }) {
    // A layout without Latin letters goes by the key's place, as it does in the sketch.
    const isF = /^f$/i.test(key) || (code === "KeyF" && key > "\u024f");
    if (code === "Escape") report("leave");
    if (isF) report("full screen");
    // Tab must lead out again, and the function keys are the browser's.
    return isF || /^(Escape|Tab|F\d+)$/.test(code);
}

// A phone shows the sketch so small that its own density would be wasted.
const density = Math.min(2, Math.ceil(devicePixelRatio));
miniquad.dpi_scale = () => density;
miniquad.alert = (/** @type {string} */ text) => report("failed", text);

addEventListener("error", (event) => report("failed", event.message));
addEventListener("unhandledrejection", (event) => report("failed", event.reason.message));
surface.addEventListener("webglcontextlost", () => report("failed", "It lost its graphics."));
addEventListener("focus", () => surface.focus());
addEventListener(
    "keydown",
    (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || obey(event)) event.stopPropagation();
    },
    { capture: true },
);
// `gl.js` gives some keys the character that they have in the US layout, so the true one follows.
addEventListener("keydown", ({ key }) => {
    if (key.length === 1) miniquad.wasm_exports?.key_press(key.charCodeAt(0));
});
addEventListener("keypress", (event) => event.stopPropagation(), { capture: true });
addEventListener("message", ({ source, data: { key, code } }) => {
    if (source !== parent) return;
    for (const type of ["keydown", "keyup"]) {
        surface.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    }
});

const script = document.createElement("script");
script.src = `solution-${encodeURIComponent(query.get("chapter") ?? "")}.js`;
script.onerror = () => report("failed", "It could not be loaded.");
document.body.append(script);
