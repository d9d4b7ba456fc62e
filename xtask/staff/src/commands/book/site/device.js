// Obeys a sketch's commands with WebGPU. `chapters/11-gpu/src/sketch/machine/protocol.rs` defines them.

/** WebGPU's flags, which TypeScript does not know. */
const BUFFER = { mapRead: 1, copyFrom: 4, copyTo: 8, uniform: 64, storage: 128, indirect: 256 };
const TEXTURE = { copyFrom: 1, drawnTo: 16 };
const PICTURE_FORMAT = "rgba8unorm";
const ROW_ALIGNMENT = 256;

class PageDevice {
    /**
     * Null if this browser has no WebGPU.
     * @param {any} navigator That of the sketch's frame, so that the device ends with the frame.
     */
    static async open(navigator) {
        try {
            return new PageDevice(await (await navigator.gpu.requestAdapter()).requestDevice());
        } catch {
            return null;
        }
    }

    /** @param {any} device */
    constructor(device) {
        this.device = device;
        this.encoder = device.createCommandEncoder();
        /** Buffers by their number, shaders by their name, and pipelines by their entry point. @type {Map<unknown, any>} */
        this.made = new Map();
        /** The results that are on their way. @type {{ buffer: any, row: number, paddedRow: number }[]} */
        this.results = [];
    }

    /**
     * The commands end with the only `Finish` among them.
     * @param {Uint8Array} bytes
     */
    async obey(bytes) {
        try {
            this.device.pushErrorScope("validation");
            for (let at = 0; at < bytes.length; ) {
                const end = bytes.indexOf(10, at) + 1;
                const command = JSON.parse(new TextDecoder().decode(bytes.subarray(at, end)));
                at = end + (command.Write?.size ?? 0);
                this.record(command, bytes.subarray(end, at));
            }
            return await this.finish();
        } catch (error) {
            return new TextEncoder().encode(`${JSON.stringify({ Err: String(error) })}\n`);
        }
    }

    /** @type {(command: any, payload: Uint8Array) => void} */
    record({ Buffer: made, Shader, Write, Dispatch, Read, Draw }, payload) {
        if (made) {
            const usage = BUFFER.storage | BUFFER.uniform | BUFFER.indirect | BUFFER.copyFrom | BUFFER.copyTo;
            this.made.set(made.buffer, this.device.createBuffer({ size: made.size, usage }));
        }
        if (Shader) this.made.set(Shader.shader, this.device.createShaderModule({ code: Shader.text }));
        if (Write) {
            // A write happens before the next submission, so it would overtake what is recorded.
            this.submit();
            this.device.queue.writeBuffer(this.made.get(Write.buffer), 0, payload);
        }
        if (Dispatch) {
            const make = () => this.device.createComputePipeline({ layout: "auto", compute: this.stage(Dispatch.kernel) });
            const pass = this.encoder.beginComputePass();
            this.prepare(pass, String(Dispatch.kernel), make, Dispatch.buffers);
            pass.dispatchWorkgroups(Dispatch.workgroups);
            pass.end();
        }
        if (Read) this.encoder.copyBufferToBuffer(this.made.get(Read.buffer), 0, this.result(Read.size, Read.size, 1), 0, Read.size);
        if (Draw) this.draw(Draw);
    }

    /** @param {[string, string]} entry */
    stage([shader, entryPoint]) {
        return { module: this.made.get(shader), entryPoint };
    }

    /** @type {(pass: any, name: string, make: () => any, buffers: [number, number][]) => void} */
    prepare(pass, name, make, buffers) {
        if (!this.made.has(name)) this.made.set(name, make());
        const pipeline = this.made.get(name);
        const entries = buffers.map(([binding, buffer]) => ({ binding, resource: { buffer: this.made.get(buffer) } }));
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, this.device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    }

    /** @param {any} command */
    draw({ vertex, fragment, buffers, arguments: numbers, size, background }) {
        const over = { srcFactor: "src-alpha", dstFactor: "one-minus-src-alpha" };
        const make = () =>
            this.device.createRenderPipeline({
                layout: "auto",
                vertex: this.stage(vertex),
                fragment: { ...this.stage(fragment), targets: [{ format: PICTURE_FORMAT, blend: { color: over, alpha: over } }] },
                primitive: { topology: "triangle-strip" },
            });
        if (String([this.picture?.width, this.picture?.height]) !== String(size)) {
            this.picture?.destroy();
            /** @type {any} */
            this.picture = this.device.createTexture({ size, format: PICTURE_FORMAT, usage: TEXTURE.drawnTo | TEXTURE.copyFrom });
        }
        const target = { view: this.picture.createView(), clearValue: background, loadOp: "clear", storeOp: "store" };
        const pass = this.encoder.beginRenderPass({ colorAttachments: [target] });
        this.prepare(pass, String(vertex), make, buffers);
        pass.drawIndirect(this.made.get(numbers), 0);
        pass.end();
        const bytesPerRow = Math.ceil((4 * size[0]) / ROW_ALIGNMENT) * ROW_ALIGNMENT;
        const buffer = this.result(4 * size[0], bytesPerRow, size[1]);
        this.encoder.copyTextureToBuffer({ texture: this.picture }, { buffer, bytesPerRow }, size);
    }

    /** @type {(row: number, paddedRow: number, rows: number) => any} */
    result(row, paddedRow, rows) {
        const buffer = this.device.createBuffer({ size: paddedRow * rows, usage: BUFFER.mapRead | BUFFER.copyTo });
        this.results.push({ buffer, row, paddedRow });
        return buffer;
    }

    submit() {
        this.device.queue.submit([this.encoder.finish()]);
        this.encoder = this.device.createCommandEncoder();
    }

    async finish() {
        this.submit();
        const results = this.results.splice(0);
        const mapped = results.map(({ buffer }) => buffer.mapAsync(BUFFER.mapRead));
        const [error] = await Promise.all([this.device.popErrorScope(), ...mapped]);
        if (error) throw error.message;
        const size = results.reduce((sum, { buffer, row, paddedRow }) => sum + (buffer.size / paddedRow) * row, 0);
        const heading = new TextEncoder().encode(`${JSON.stringify({ Ok: size })}\n`);
        const answer = new Uint8Array(heading.length + size);
        answer.set(heading);
        let end = heading.length;
        for (const { buffer, row, paddedRow } of results) {
            const bytes = new Uint8Array(buffer.getMappedRange());
            for (let at = 0; at < bytes.length; at += paddedRow, end += row) answer.set(bytes.subarray(at, at + row), end);
            buffer.destroy();
        }
        return answer;
    }
}
