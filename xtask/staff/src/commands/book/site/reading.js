// What makes mdBook's pages easier to read with a keyboard or on a phone.

/** A pair or a triple in brackets, such as (3, −5) or [x, y]. */
const VECTOR = /[([][^\s()[\]]{1,12}(, [^\s()[\]]{1,12}){1,3}[)\]]/g;
/** Code of up to this many letters fits on a line of any phone. */
const SHORT_CODE = 24;

/** @param {HTMLElement} main */
function addSkipLink(main) {
    Object.assign(main, { id: "text", tabIndex: -1 });
    document.body.prepend(element("a", { className: "skip", href: "#text" }, "Skip to the text"));
}

/** @param {HTMLElement} main */
function keepVectorsWhole(main) {
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        // Code keeps its plain spaces, because it may be copied.
        if (text.parentElement?.closest("code")) continue;
        text.nodeValue = text.nodeValue?.replace(/,\n/g, ", ").replace(VECTOR, (all) => all.replaceAll(" ", "\u00a0")) ?? "";
    }
    for (const code of main.querySelectorAll(":not(pre) > code")) {
        code.classList.toggle("short", (code.textContent ?? "").length <= SHORT_CODE);
    }
}

/** @param {HTMLImageElement} picture */
function enlargeOnTap(picture) {
    const button = element("button", { className: "figure", title: "Enlarge" });
    // From 0.5.3 mdBook has a zoom of its own, which is no wider than the phone.
    (picture.closest("label") ?? picture).replaceWith(button);
    button.append(picture);
    button.addEventListener("click", () => {
        const large = element("img", { src: picture.src, alt: picture.alt });
        const dialog = element("dialog", { className: "enlarged" }, element("button", {}, "Close"), large);
        dialog.addEventListener("click", () => dialog.close());
        dialog.addEventListener("close", () => dialog.remove());
        // The arrows scroll the picture, and must not turn the page.
        dialog.addEventListener("keydown", (event) => event.stopPropagation());
        document.body.append(dialog);
        dialog.showModal();
    });
}

for (const main of document.querySelectorAll("main")) {
    addSkipLink(main);
    keepVectorsWhole(main);
    for (const picture of main.querySelectorAll("p img:not(a *, .img-wrapper *)")) {
        enlargeOnTap(/** @type {HTMLImageElement} */ (picture));
    }
}
