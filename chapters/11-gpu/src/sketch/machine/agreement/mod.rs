//! Tests that the interpreter and a real device give the same results.

mod floats;
mod programs;

use particle_check::Source;

use super::{
    device::Device,
    interface::{Function, Machine},
    interpreter::Interpreter,
};
use crate::support::shader::Shader;
use particle_shader::{Order, Run};

const INVOCATIONS: usize = 128;

/// The buffer at binding 1, after `main` has run on each. Binding 0 holds `inputs`.
fn on_both(device: &mut Device, text: &str, inputs: &[u32], outputs: usize) -> [Vec<u32>; 2] {
    // A device knows a shader by its name.
    let shader = Shader::new(Source::new(text, text.as_bytes()));
    let module = shader.compiled().unwrap_or_else(|why| panic!("{}\n{text}", why.text));
    let (groups, mut checked) = (shader.workgroups("main", INVOCATIONS).unwrap(), vec![0; outputs]);
    let run = Run::Checked(Order::Shuffled(inputs[0].into()));
    let result = module.dispatch("main", groups, &mut [&mut inputs.to_vec(), &mut checked], run);
    assert_eq!(result, Ok(()), "{text}");

    let kernel = Function { shader: shader.clone(), name: "main" };
    let results = [&mut Interpreter::new(false) as &mut dyn Machine, device].map(|machine| {
        machine.make(0, inputs.len());
        machine.make(1, outputs);
        machine.write(0, inputs);
        machine.dispatch(&kernel, INVOCATIONS, &[(0, 0), (1, 1)]).unwrap();
        machine.read(1, outputs).unwrap_or_else(|| panic!("{:?}\n{text}", machine.failure()))
    });
    assert!(results[0] == checked, "the order matters in\n{text}");
    results
}

fn device() -> Device {
    Device::start(&super::program::build()).unwrap()
}

#[test]
#[ignore = "needs a graphics driver"]
fn generated_programs_give_the_same_integers() {
    let mut device = device();
    for seed in 0..programs::count() {
        let programs::Program { text, inputs, outputs } = programs::generate(seed, INVOCATIONS);
        let [interpreted, real] = on_both(&mut device, &text, &inputs, outputs);
        let difference = interpreted.iter().zip(&real).position(|(one, other)| one != other);
        assert_eq!(difference, None, "seed {seed}\n{text}");
        assert!(real.iter().filter(|&&word| word != 0).count() > INVOCATIONS, "seed {seed}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn floats_differ_only_as_wgsl_allows() {
    let mut device = device();
    for (seed, floats::Case { expression, range, error }) in (0..).zip(floats::cases()) {
        let inputs = floats::inputs(seed, range, INVOCATIONS);
        let words: Vec<_> = inputs.iter().map(|number| number.to_bits()).collect();
        let [interpreted, real] =
            on_both(&mut device, &floats::shader(expression), &words, INVOCATIONS);
        for (own, (one, other)) in
            inputs.chunks(floats::INPUTS).zip(interpreted.into_iter().zip(real))
        {
            let (one, other) = (f32::from_bits(one), f32::from_bits(other));
            assert!(
                (one - other).abs() <= error(own[0], one),
                "{expression} of {own:?}: {one} and {other}"
            );
        }
    }
}
