// Turns a chapter's still picture into its sketch, when Play is pressed.

const MESSAGE_MILLISECONDS = 6000;

class LiveSketch {
    /** @param {HTMLElement} figure */
    constructor(figure) {
        /** @type {(selector: string) => any} */
        const part = (selector) => figure.querySelector(selector);
        this.figure = figure;
        this.screen = /** @type {HTMLElement} */ (part(".screen"));
        this.still = /** @type {HTMLImageElement} */ (part("img"));
        this.caption = /** @type {HTMLElement} */ (part("figcaption"));
        this.caption.ariaLive = "polite";
        this.play = element("button", { className: "play", onclick: () => this.start() }, element("span", {}, "▶ Play"));
        this.screen.append(this.play);
        /** @type {Engine | null} */
        this.engine = null;
        /** @type {Controls | null} */
        this.controls = null;
        /** The newest `Report` of `particle_sketch/src/remote.rs`. @type {any} */
        this.report = null;
        this.message = "";
        this.messageTimer = 0;

        followGestures(this.screen, this);
        figure.addEventListener("keydown", (event) => this.press(event));
        // Safari gives a clicked button no focus, and the keys would then go to the book.
        figure.addEventListener("click", () => {
            if (this.isRunning && !figure.contains(document.activeElement)) this.screen.focus({ preventScroll: true });
        });
        figure.addEventListener("fullscreenchange", () => document.fullscreenElement || this.setFull(false));
    }

    get isRunning() {
        return this.controls !== null;
    }

    get canZoom() {
        return this.report.zoom !== null;
    }

    get isFull() {
        return this.figure.classList.contains("full");
    }

    start() {
        if (this.engine) return;
        const { sketches = "", chapter = "", flags = "" } = this.figure.dataset;
        const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        const { naturalWidth: width, naturalHeight: height } = this.still;
        this.figure.style.cssText = `--width: ${width || 960}px; --aspect: ${width / height || 1.6}`;
        this.figure.classList.add("starting");
        this.caption.textContent = "Downloading and starting…";
        this.engine = new Engine(this.screen, (report) => this.hear(report), (why) => this.stop(why));
        const size = () => `${this.screen.clientWidth}x${this.screen.clientHeight}`;
        const allFlags = () => `${flags} --size ${size()}${isCalm ? " --reduced-motion" : ""}`;
        this.engine.start(sketches, chapter, allFlags, "shaders" in this.figure.dataset);
    }

    /** @param {string} why */
    stop(why) {
        this.setFull(false);
        this.engine?.remove();
        this.controls?.element.remove();
        this.engine = this.controls = null;
        this.figure.classList.remove("starting", "running");
        for (const name of ["style", "aria-busy"]) this.figure.removeAttribute(name);
        for (const name of ["tabindex", "role", "aria-label"]) this.screen.removeAttribute(name);
        this.caption.textContent = why;
        this.play.focus({ preventScroll: true });
    }

    /** @param {unknown} request */
    send(request) {
        this.figure.ariaBusy = String(this.engine !== null);
        this.engine?.send(request);
    }

    /** @param {any} report */
    hear(report) {
        if (!this.engine) return;
        // A report that is behind would pull a slider back from under the finger.
        const isCurrent = report.handled === this.engine.requested;
        this.report = { ...report, sliders: report.sliders ?? this.report?.sliders };
        if (report.height) this.figure.style.setProperty("--height", `${report.height}px`);
        if (report.message) this.say(report.message);
        if (!this.controls) this.open();
        if (isCurrent && this.report.sliders) {
            this.controls?.sliders.show(this.report.sliders);
            this.report.sliders = null;
        }
        this.refresh();
        this.figure.ariaBusy = String(!isCurrent);
        if (isCurrent && report.isPaused) this.engine.rest();
    }

    open() {
        this.controls = new Controls(this, this.report);
        this.screen.after(this.controls.element);
        this.figure.classList.replace("starting", "running");
        Object.assign(this.screen, { tabIndex: 0, role: "application", ariaLabel: this.still.alt });
        this.screen.focus({ preventScroll: true });
        this.refresh();
        this.reveal();
    }

    /** Scrolls just enough to show the picture together with its controls. */
    reveal() {
        this.figure.scrollIntoView({ block: "nearest" });
    }

    /** @param {string} message */
    say(message) {
        this.message = message;
        clearTimeout(this.messageTimer);
        this.messageTimer = setTimeout(() => {
            this.message = "";
            this.refresh();
        }, MESSAGE_MILLISECONDS);
    }

    refresh() {
        if (!this.controls) return;
        this.controls.show(this.report);
        const text = this.message || this.advice();
        // A screen reader reads it out whenever it is set.
        if (this.caption.textContent !== text) this.caption.textContent = text;
    }

    advice() {
        if (this.report.isPaused) return "Paused. Press Pause again to continue.";
        const byTouch = matchMedia("(pointer: coarse)").matches;
        const [steer, look] = byTouch
            ? ["Touch the picture to steer it.", "Move with one finger, and zoom with two."]
            : ["Steer the sketch with the mouse or the arrow keys.", "Hold the mouse button to move the view. The wheel zooms."];
        return (this.canZoom ? look : steer) + (this.report.reducedMotion ? " Motion is reduced: see More." : "");
    }

    /**
     * The style alone fills the page, which is all that a browser without the full-screen API can do.
     * @param {boolean} isFull
     */
    setFull(isFull) {
        this.figure.classList.toggle("full", isFull);
        if (isFull) this.figure.requestFullscreen?.().catch(() => {});
        else if (document.fullscreenElement) document.exitFullscreen();
        this.refresh();
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        if (!this.engine || event.ctrlKey || event.metaKey || event.altKey) return;
        // mdBook would turn the page, or start a search.
        event.stopPropagation();
        if (event.key === "Escape" && this.isFull) this.setFull(false);
        else if (event.key === "Escape") this.stop("");
        else this.controls?.press(event);
    }
}

for (const figure of document.querySelectorAll("figure.live[data-chapter]")) {
    new LiveSketch(/** @type {HTMLElement} */ (figure));
}
