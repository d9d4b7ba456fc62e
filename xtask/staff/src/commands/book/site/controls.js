// A sketch's buttons and their keys.

/**
 * @typedef {object} Action
 * @property {string} words
 * @property {string} key As `KeyboardEvent.key` has it, in lower case.
 * @property {() => void} act
 * @property {(report: any) => boolean} [isOn] For a button that stays pressed.
 * @property {(report: any) => string} [wordsFor] For a button whose words change.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", escape: "Esc", arrowleft: "", arrowright: "", arrowup: "", arrowdown: "" };
/** Of the row of buttons that stays at the top while the others scroll. */
const BAR_HEIGHT = 56;
const REPEATING_KEYS = /^(arrow|[.+-])/;

/** @param {KeyboardEvent} event */
function keyOf({ key, code }) {
    // A layout without Latin letters goes by the key's place, as it does in a window.
    if (key.length === 1 && key > "\u024f") return code === "Period" ? "." : code.replace("Key", "").toLowerCase();
    return key === "=" ? "+" : key.toLowerCase();
}

/**
 * Whether the element with the focus has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isTakenBy(target, key) {
    if (target instanceof HTMLButtonElement) return key === " ";
    if (!(target instanceof HTMLInputElement)) return false;
    return key.startsWith("arrow") || (target.type === "number" && /^[\d.,+-]$/.test(key));
}

class Controls {
    /**
     * @param {LiveSketch} sketch
     * @param {any} report The first, which says what this sketch can do.
     */
    constructor(sketch, report) {
        const request = (/** @type {unknown} */ what) => () => sketch.send(what);
        /** @type {(words: string, key: string, what: unknown) => Action} */
        const plain = (words, key, what) => ({ words, key, act: request(what) });
        /** @type {Map<Action, HTMLButtonElement>} */
        this.buttons = new Map();
        this.sliders = new SliderList((what) => sketch.send(what));
        this.counters = element("p", { className: "counters" });
        this.modes = this.modeButtons(sketch, report.modes);

        const space = report.modes ? `next ${report.modes.noun}` : report.space;
        const spaceKey = space ? [plain(space[0].toUpperCase() + space.slice(1), " ", "Space")] : [];
        const zooms = report.zoom === null ? [] : [plain("Zoom in", "+", { Zoom: 1 }), plain("Zoom out", "-", { Zoom: -1 })];
        this.more = element(
            "div",
            { hidden: true },
            this.row([
                plain("← Left", "arrowleft", { Arrow: [-1, 0] }),
                plain("→ Right", "arrowright", { Arrow: [1, 0] }),
                plain("↑ Up", "arrowup", { Arrow: [0, -1] }),
                plain("↓ Down", "arrowdown", { Arrow: [0, 1] }),
                ...zooms,
                ...spaceKey,
                ...(report.click ? [plain("Click", "c", "Click")] : []),
                {
                    ...plain("", "l", "SlowMotion"),
                    wordsFor: ({ slowness }) => (slowness > 1 ? `Slow motion: 1/${slowness}` : "Slow motion"),
                    isOn: ({ slowness }) => slowness > 1,
                },
                { ...plain("Reduce motion", "m", "ReduceMotion"), isOn: (now) => now.reducedMotion },
                { ...plain("Large text", "t", "LargeText"), isOn: (now) => now.largeText },
                plain("Save picture", "s", "SavePicture"),
            ]),
            this.counters,
        );
        const sliderKeys = this.row([plain("Reset all numbers", "0", "ResetSliders"), plain("Save scene", "w", "SaveScene")]);
        this.numbers = element("div", { hidden: true }, this.sliders.element, sliderKeys);
        const bar = this.row([
            { ...plain("Pause", "p", "Pause"), isOn: (now) => now.isPaused },
            plain("Step", ".", "Step"),
            plain("Reset", "r", "Reset"),
            { words: "Sliders", key: "n", act: () => this.toggle(this.numbers), isOn: () => !this.numbers.hidden },
            { words: "More", key: "h", act: () => this.toggle(this.more), isOn: () => !this.more.hidden },
            { words: "Full screen", key: "f", act: () => sketch.setFull(!sketch.isFull), isOn: () => sketch.isFull },
            { words: "Stop", key: "escape", act: () => sketch.stop("") },
        ]);
        bar.classList.add("bar");
        this.sketch = sketch;
        this.element = element("div", { className: "controls" }, bar, this.modes, this.more, this.numbers);
    }

    /** @param {Action[]} actions */
    row(actions) {
        const button = (/** @type {Action} */ action) => {
            const name = KEY_NAMES[action.key] ?? action.key.toUpperCase();
            const made = element("button", { onclick: action.act }, element("span", {}, action.words));
            if (name) made.append(element("b", { ariaHidden: "true" }, name));
            this.buttons.set(action, made);
            return made;
        };
        return element("div", { className: "keys" }, ...actions.map(button));
    }

    /**
     * @param {LiveSketch} sketch
     * @param {{noun: string, offered: string[]} | null} modes
     */
    modeButtons(sketch, modes) {
        const button = (/** @type {string} */ name) => element("button", { onclick: () => sketch.send({ Mode: name }) }, name);
        const properties = { className: "keys modes", role: "group", ariaLabel: modes?.noun, hidden: !modes };
        return element("div", properties, ...(modes?.offered ?? []).map(button));
    }

    /** @param {HTMLElement} part */
    toggle(part) {
        const hadFocus = part.contains(document.activeElement);
        part.hidden = !part.hidden;
        this.sketch.refresh();
        if (!part.hidden) {
            const below = part.getBoundingClientRect().top - this.element.getBoundingClientRect().top;
            this.element.scrollTop += below - BAR_HEIGHT;
            this.sketch.reveal();
        }
        if (hadFocus) this.sketch.screen.focus({ preventScroll: true });
        // As in a window, the arrows then work the first slider.
        else if (part === this.numbers && !part.hidden) this.sliders.focus();
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const key = keyOf(event);
        const action = [...this.buttons.keys()].find((action) => action.key === key);
        if (!action || isTakenBy(event.target, key)) return;
        event.preventDefault();
        if (!event.repeat || REPEATING_KEYS.test(key)) action.act();
    }

    /** @param {any} report */
    show(report) {
        for (const [{ isOn, wordsFor }, button] of this.buttons) {
            if (isOn) button.ariaPressed = String(isOn(report));
            // The same words are not set again, because a click on a replaced node would be lost.
            const [words, label] = [wordsFor?.(report), button.children[0]];
            if (words && words !== label.textContent) label.textContent = words;
        }
        for (const button of this.modes.children) button.ariaPressed = String(button.textContent === report.modes.current);
        const [x, y] = report.origin.map(Math.round);
        this.counters.textContent =
            `Step ${report.step}, ${report.seconds.toFixed(2)} s, ${report.live} live, ` +
            (report.zoom === null ? `steered to (${x}, ${y})` : `looking at (${x}, ${y}), zoom ${report.zoom.toFixed(2)}`);
    }
}
