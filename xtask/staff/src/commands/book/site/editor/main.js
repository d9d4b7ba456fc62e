// CodeMirror, set up for WGSL. `cargo xtask book` bundles it, and `exercise.js` loads the bundle.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @param {string} words */
const setOf = (words) => Object.fromEntries(words.split(" ").map((word) => [word, true]));

const WGSL = clike({
    name: "wgsl",
    keywords: setOf("alias break case const continue continuing default else fn for if let loop return struct switch var while"),
    types: setOf("array atomic bool f32 i32 ptr u32 vec2 vec2f vec2i vec2u vec3 vec3f vec3i vec3u vec4 vec4f vec4i vec4u"),
    atoms: setOf("false true"),
    indentStatements: false,
});

/**
 * @param {HTMLElement} parent
 * @param {{ text: string, label: string, onChange: (text: string) => void, onCheck: () => void }} options
 */
function makeEditor(parent, { text, label, onChange, onCheck }) {
    const check = () => (onCheck(), true);
    const view = new EditorView({
        parent,
        doc: text,
        extensions: [
            lineNumbers(),
            history(),
            highlightActiveLine(),
            bracketMatching(),
            indentOnInput(),
            indentUnit.of("    "),
            StreamLanguage.define(WGSL),
            syntaxHighlighting(classHighlighter),
            // Tab is left to the browser, so that a keyboard can leave the editor.
            keymap.of([{ key: "Mod-Enter", run: check }, { key: "Mod-s", run: check }, ...defaultKeymap, ...historyKeymap]),
            EditorView.lineWrapping,
            EditorView.contentAttributes.of({ "aria-label": label }),
            EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
        ],
    });
    return {
        text: () => view.state.doc.toString(),
        /** @param {string} insert */
        replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
        /** @param {number} line */
        showLine(line) {
            const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).to;
            view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
        },
        focus: () => view.focus(),
    };
}

Object.assign(window, { makeEditor });
