// A sketch's numbers as the page's own sliders.

/**
 * A `Slider` of `particle_sketch/src/remote.rs`.
 * @typedef {{label: string, value: string, isChanged: boolean, ends: number[], limits: number[], exponent: number}} Slider
 */

/**
 * Chromium moves a slider as soon as a finger lands on it, even if that finger then scrolls the list.
 * So the first move of a touch counts only when a second move follows, or when the finger is lifted.
 * @param {HTMLInputElement} range
 * @param {() => void} slide
 */
function onSlide(range, slide) {
    /** A touch that may still become a scroll. @type {{before: string, hasMoved: boolean} | null} */
    let touch = null;
    range.addEventListener("pointerdown", ({ pointerType }) => {
        touch = pointerType === "mouse" ? null : { before: range.value, hasMoved: false };
    });
    range.addEventListener("input", () => {
        if (touch?.hasMoved) touch = null;
        if (touch) touch.hasMoved = true;
        else slide();
    });
    range.addEventListener("pointerup", () => {
        if (touch?.hasMoved) slide();
        touch = null;
    });
    range.addEventListener("pointercancel", () => {
        if (touch) range.value = touch.before;
        touch = null;
    });
}

class SliderRow {
    /**
     * @param {Slider} slider
     * @param {(request: unknown) => void} send
     */
    constructor({ label, ends, limits, exponent }, send) {
        // The slider counts whole notches, so that it gives round numbers.
        this.notch = 10 ** exponent;
        const [min, max] = ends.map((end) => String(Math.round(end / this.notch)));
        this.range = element("input", { type: "range", min, max, ariaLabel: label });
        this.number = element("input", { type: "number", step: "any", ariaLabel: `${label}, as a number` });
        this.reset = element("button", { ariaLabel: `Reset ${label}`, title: "Reset this number" }, "↺");
        this.element = element("div", { className: "slider" }, element("code", {}, label), this.range, this.number, this.reset);

        onSlide(this.range, () => {
            const value = Math.max(limits[0], Math.min(limits[1], Number(`${this.range.value}e${exponent}`)));
            this.number.value = String(value);
            send({ Slide: { label, value } });
        });
        this.number.addEventListener("change", () => {
            const value = this.number.valueAsNumber;
            send(Number.isFinite(value) ? { Slide: { label, value } } : { ResetSlider: label });
        });
        this.reset.addEventListener("click", () => send({ ResetSlider: label }));
    }

    /** @param {Slider} slider */
    show({ value, isChanged }) {
        this.range.value = String(Math.round(Number(value) / this.notch));
        this.range.ariaValueText = this.number.value = value;
        // It is not `disabled`, which would lose the keyboard's focus.
        this.reset.ariaDisabled = String(!isChanged);
    }
}

class SliderList {
    /** @param {(request: unknown) => void} send */
    constructor(send) {
        this.send = send;
        this.element = element("div", { className: "sliders", role: "group", ariaLabel: "The scene's numbers" });
        /** @type {Map<string, SliderRow>} */
        this.rows = new Map();
    }

    /** @param {Slider[]} sliders */
    show(sliders) {
        if (String(sliders.map(({ label }) => label)) !== String([...this.rows.keys()])) {
            const hadFocus = this.element.contains(document.activeElement);
            this.rows = new Map(sliders.map((slider) => [slider.label, new SliderRow(slider, this.send)]));
            this.element.replaceChildren(...[...this.rows.values()].map((row) => row.element));
            if (hadFocus) this.focus();
        }
        sliders.forEach((slider) => this.rows.get(slider.label)?.show(slider));
    }

    focus() {
        this.element.querySelector("input")?.focus({ preventScroll: true });
    }
}
