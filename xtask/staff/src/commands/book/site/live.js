// Turns a chapter's still into its sketch, on a click. The sketch runs in a frame of its own, which
// keeps its keys from mdBook's, and gives back all its memory when it is removed.
"use strict";

/** @typedef {{topic: string, text: string}} News What `player.js` reports. */

/** Each button's words, its key, and that key's code. */
const SKETCH_KEYS = [
    ["Pause", "P", "KeyP"],
    ["Step", ".", "Period"],
    ["Reset", "R", "KeyR"],
    ["Sliders", "N", "KeyN"],
    ["Keys", "H", "KeyH"],
    ["Full screen", "F", "KeyF"],
    ["Stop", "Esc", "Escape"],
];

class LiveSketch {
    /** @param {HTMLElement} figure */
    constructor(figure) {
        /** @type {(selector: string) => any} */
        const part = (selector) => figure.querySelector(selector);
        this.figure = figure;
        this.screen = /** @type {HTMLElement} */ (part(".screen"));
        this.still = /** @type {HTMLImageElement} */ (part("img"));
        this.caption = /** @type {HTMLElement} */ (part("figcaption"));
        this.caption.setAttribute("aria-live", "polite");
        this.screen.insertAdjacentHTML("beforeend", '<button class="play"><span>▶ Play</span></button>');
        this.screen.insertAdjacentHTML("afterend", '<div class="keys"></div>');
        this.play = /** @type {HTMLElement} */ (part(".play"));
        this.keys = /** @type {HTMLElement} */ (part(".keys"));
        /** @type {HTMLIFrameElement | null} */
        this.frame = null;
        /** What the sliders add to the still's width. */
        this.margin = 0;

        this.play.addEventListener("click", () => this.start());
        addEventListener("message", (event) => {
            if (this.frame && event.source === this.frame.contentWindow) this.hear(event.data);
        });
        new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(figure);
        this.screen.addEventListener("fullscreenchange", () => this.fit());
    }

    start() {
        if (this.frame) return;
        const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        this.frame = document.createElement("iframe");
        this.frame.title = "The chapter's sketch. Escape stops it.";
        this.frame.src = this.figure.dataset.player + (isCalm ? " --reduced-motion" : "");
        this.screen.append(this.frame);
        this.caption.textContent = "Starting…";
        this.margin = 0;
        this.fit();
    }

    /** @param {string} why */
    stop(why) {
        if (document.fullscreenElement) document.exitFullscreen();
        this.frame?.remove();
        this.frame = null;
        this.figure.classList.remove("running");
        this.screen.removeAttribute("style");
        this.caption.textContent = why;
        this.play.focus();
    }

    /** The sketch keeps its own size, and is scaled to the column. Only a full screen resizes it. */
    fit() {
        if (!this.frame) return;
        const isFull = document.fullscreenElement === this.screen;
        const width = isFull ? innerWidth : (this.still.naturalWidth || 960) + this.margin;
        const height = isFull ? innerHeight : this.still.naturalHeight || 600;
        const scale = isFull ? 1 : Math.min(1, this.figure.clientWidth / width);
        this.frame.style.cssText = `width: ${width}px; height: ${height}px; transform: scale(${scale})`;
        this.screen.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
    }

    /** @param {News} news */
    hear({ topic, text }) {
        if (topic === "started") {
            const space = text ? [[text[0].toUpperCase() + text.slice(1), "Space", "Space"]] : [];
            this.keys.replaceChildren(...[...space, ...SKETCH_KEYS].map((key) => this.button(key)));
            const isCalm = this.frame?.src.includes("--reduced-motion");
            this.caption.textContent = isCalm ? "Motion is reduced, as your system asks. M changes that." : "";
            this.figure.classList.add("running");
            this.frame?.focus();
        } else if (topic === "widen") {
            this.margin += Number(text);
            this.fit();
        } else if (topic === "full screen") {
            if (document.fullscreenElement) document.exitFullscreen();
            else this.screen.requestFullscreen?.();
        } else if (topic === "leave") {
            this.stop("");
        } else if (topic === "failed") {
            this.stop(`The sketch cannot run in this browser, so here is a still. ${text}`);
        }
    }

    /** @param {string[]} key */
    button([words, key, code]) {
        const button = document.createElement("button");
        button.append(words, Object.assign(document.createElement("b"), { textContent: key }));
        button.addEventListener("click", (click) => {
            this.frame?.contentWindow?.postMessage({ key, code }, "*");
            // After a click the keys should still reach the sketch. Who came by Tab stays here.
            if (click.detail > 0) this.frame?.focus();
        });
        return button;
    }
}

for (const figure of document.querySelectorAll("figure.live[data-player]")) {
    new LiveSketch(/** @type {HTMLElement} */ (figure));
}
