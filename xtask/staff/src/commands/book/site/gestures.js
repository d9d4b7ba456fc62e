// Turns the mouse, the wheel and fingers on a sketch into requests.

/** What Chromium reports for one notch of a wheel. A trackpad reports many small parts of that. */
const WHEEL_NOTCH = 100;

/**
 * @param {HTMLElement} screen
 * @param {{isRunning: boolean, canZoom: boolean, send: (request: unknown) => void}} sketch
 */
function followGestures(screen, sketch) {
    /** Where each pressed pointer is. @type {Map<number, number[]>} */
    const pressed = new Map();
    /** @param {MouseEvent} event */
    const place = (event) => {
        const { left, top } = screen.getBoundingClientRect();
        return [event.clientX - left, event.clientY - top];
    };
    /** The middle of the first two pointers, and their distance. One pointer is its own middle. */
    const grip = () => {
        const [one, other = one] = pressed.values();
        const at = one.map((part, axis) => (part + other[axis]) / 2);
        return { at, distance: Math.hypot(one[0] - other[0], one[1] - other[1]) };
    };

    screen.addEventListener("pointerdown", (event) => {
        if (!sketch.isRunning || event.button !== 0) return;
        // So that the release is heard, wherever it happens.
        screen.setPointerCapture(event.pointerId);
        pressed.set(event.pointerId, place(event));
        sketch.send({ Press: grip().at });
    });
    screen.addEventListener("pointermove", (event) => {
        if (!sketch.isRunning) return;
        if (!pressed.has(event.pointerId)) {
            if (pressed.size === 0 && event.buttons === 0) sketch.send({ Point: place(event) });
            return;
        }
        const before = grip();
        pressed.set(event.pointerId, place(event));
        const { at, distance } = grip();
        sketch.send({ Point: at });
        if (before.distance > 0 && distance > 0) sketch.send({ Pinch: { factor: distance / before.distance, at } });
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
        screen.addEventListener(type, (event) => {
            if (!pressed.delete(event.pointerId)) return;
            // The finger that stays takes a new hold, or the picture would jump.
            sketch.send(pressed.size > 0 ? { Press: grip().at } : "Release");
        });
    }
    screen.addEventListener(
        "wheel",
        (event) => {
            if (!sketch.isRunning || !sketch.canZoom) return;
            event.preventDefault();
            sketch.send({ Point: place(event) });
            sketch.send({ Wheel: Math.max(-1, Math.min(1, -event.deltaY / WHEEL_NOTCH)) });
        },
        { passive: false },
    );
}
