// An exercise that is solved in its page: an editor, its buttons, and the verdict.

const NOT_KEPT = "This browser cannot keep your work. Download it before you leave this page.";

/**
 * A text of the workbook, in which backticks mark code.
 * @param {string} text
 */
function withCode(text) {
    return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

class Exercise {
    /** @param {HTMLElement} box */
    constructor(box) {
        this.box = box;
        /** @type {{ folder: string, chapter: string, section: string, file: string, starter: string, hints: string[] }} */
        this.facts = JSON.parse(box.dataset.facts ?? "");
        this.key = `particle-workbook/${this.facts.chapter}/${this.facts.section}`;
        this.verdict = element("div", { className: "verdict", ariaLive: "polite" });
        this.hints = element("ol", { className: "hints", ariaLive: "polite" });
        this.keeping = element("p", { className: "keeping" }, "Your work is kept in this browser. Ctrl+Enter checks it.");
        this.checkButton = element("button", { className: "check", onclick: () => this.check() }, "Check");
        this.hintButton = element("button", { onclick: () => this.hint() }, "Hint");
        /** What `editor/main.js` has made. @type {any} */
        this.editor = null;
        /** @type {Judge | null} */
        this.judge = null;
        // mdBook would turn the page, or start a search.
        box.addEventListener("keydown", (event) => event.stopPropagation());
    }

    async open() {
        const { folder, file, starter } = this.facts;
        await loadScript(`${folder}editor.js`).catch(() => {});
        const { makeEditor } = /** @type {any} */ (window);
        if (!makeEditor) return this.box.append("The editor could not be downloaded. Check your connection, and load the page again.");
        const code = element("div", { className: "code" });
        const buttons = element(
            "div",
            { className: "buttons" },
            this.checkButton,
            this.hintButton,
            element("button", { onclick: () => this.download() }, "Download"),
            element("button", { onclick: () => this.startAgain() }, "Start again"),
        );
        this.box.append(code, buttons, this.verdict, this.hints, this.keeping);
        const text = this.withStorage((storage) => storage.getItem(this.key)) ?? starter;
        const onChange = (/** @type {string} */ text) => {
            this.verdict.classList.add("old");
            this.withStorage((storage) => storage.setItem(this.key, text));
        };
        this.editor = makeEditor(code, { text, label: file, onChange, onCheck: () => this.check() });
        // Otherwise one key in an older tab would replace all that was written in a newer one.
        addEventListener("storage", ({ key, newValue }) => {
            const newest = key === this.key && newValue !== null && localStorage.getItem(key);
            if (typeof newest === "string" && newest !== this.editor.text()) this.editor.replace(newest);
        });
    }

    /**
     * @template T
     * @param {(storage: Storage) => T} use
     */
    withStorage(use) {
        try {
            return use(localStorage);
        } catch {
            this.keeping.replaceChildren(element("strong", {}, NOT_KEPT));
            return null;
        }
    }

    async check() {
        if (this.box.ariaBusy === "true") return;
        const { folder, chapter, section, file } = this.facts;
        const text = this.editor.text();
        this.box.ariaBusy = "true";
        this.show("", element("p", {}, this.judge ? "Checking…" : "Downloading the checks…"));
        try {
            this.judge ??= await Judge.load(folder, chapter);
            const verdict = await this.judge.check(section, file, text);
            this.show(verdict.status, ...this.explain(verdict));
        } catch (why) {
            this.show("", element("p", {}, String(why)));
        }
        this.verdict.classList.toggle("old", text !== this.editor.text());
        this.verdict.scrollIntoView({ block: "nearest" });
        this.box.ariaBusy = "false";
    }

    /** @type {(status: string, ...parts: HTMLElement[]) => void} */
    show(status, ...parts) {
        this.verdict.dataset.status = status;
        this.verdict.classList.remove("old");
        this.verdict.replaceChildren(...parts);
    }

    /** @param {any} verdict */
    explain({ status, passed, checks, rejection, failure, unwritten, mistake, other_mistakes: others, observations }) {
        /** @type {(...parts: (Node | string)[]) => HTMLElement} */
        const paragraph = (...parts) => element("p", {}, ...parts);
        const strong = (/** @type {string} */ text) => element("strong", {}, ...withCode(text));
        /** @type {(lead: string, mistake: any) => HTMLElement} */
        const named = (lead, { title, explanation }) => paragraph(`${lead}: `, strong(title), ". What goes wrong: ", ...withCode(explanation));
        const tally = { passed: `, all ${checks} checks`, failed: `, ${passed} of ${checks} checks pass` }[/** @type {string} */ (status)];
        /** @type {HTMLElement[]} */
        const parts = [element("p", { className: "status" }, status + (tally ?? ""))];
        if (rejection) {
            const line = Number(/^ *--> .*:(\d+):\d+$/m.exec(rejection[0])?.[1]);
            if (line) this.editor.showLine(line);
            parts.push(element("pre", {}, rejection[0]), paragraph(...withCode(rejection[1] ?? "")));
        } else if (failure) {
            parts.push(paragraph(strong(failure[0])), element("dl", {}, ...failure[1].flatMap(this.row, this)));
        } else if (unwritten) {
            parts.push(paragraph(passed ? "What you have written so far is right. " : "", "Still to do: ", ...withCode(unwritten)));
        }
        if (mistake) parts.push(named("These numbers match a known mistake", mistake));
        if (observations.length) {
            const items = observations.map((/** @type {string} */ one) => element("li", {}, ...withCode(one)));
            parts.push(paragraph("Your code was tried on more cases. In those:"), element("ul", {}, ...items));
        }
        for (const other of others) parts.push(named("Another part of your code matches a known mistake", other));
        return parts;
    }

    /** @param {[string, string]} line */
    row([label, text]) {
        const line = Number(/^line (\d+)$/.exec(label)?.[1]);
        const visit = () => {
            this.editor.showLine(line);
            this.editor.focus();
        };
        // Spaces in a row line up the columns of a picture.
        const className = text.includes("  ") ? "picture" : "";
        return [element("dt", {}, line ? element("button", { onclick: visit }, label) : label), element("dd", { className }, text)];
    }

    hint() {
        const { hints } = this.facts;
        this.hints.append(element("li", {}, ...withCode(hints[this.hints.children.length])));
        this.hintButton.disabled = this.hints.children.length === hints.length;
    }

    download() {
        const href = URL.createObjectURL(new Blob([this.editor.text()], { type: "text/wgsl" }));
        element("a", { href, download: this.facts.file.split("/").pop() }).click();
        this.show("", element("p", {}, "To use this file in the workbook, save it as ", element("code", {}, this.facts.file), "."));
    }

    startAgain() {
        if (confirm("Replace your code with the starter?")) this.editor.replace(this.facts.starter);
    }
}

for (const box of document.querySelectorAll(".exercise")) {
    new Exercise(/** @type {HTMLElement} */ (box)).open();
}
