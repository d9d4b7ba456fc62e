//! The current mode, with its one or two simulations.

use particle_model::{Vec2, vec2};
use particle_sketch::{Context, Random};

use super::{
    demo::{Demo, Gauge, PAGE, PANEL, World},
    demos,
    methods::{Methods, Using},
    scene::{Mode, Scene},
};

/// The top left corners of the naive side and of the other side.
const CORNERS: [Vec2; 2] = [vec2(14.0, 126.0), vec2(486.0, 126.0)];
/// A very short step must not make the start slow.
const MOST_STEPS_AHEAD: f32 = 300.0;

pub struct State {
    pub(super) mode: Mode,
    /// Only a mode with two sides has it.
    pub(super) naive: Option<Side>,
    pub(super) yours: Side,
}

pub struct Side {
    pub demo: Box<dyn Demo>,
    pub methods: Methods,
    /// Its place on the page.
    pub corner: Vec2,
    pub size: Vec2,
}

impl State {
    pub(super) fn new(context: &Context<Scene>, mode: Mode) -> Self {
        let side = |using, corner, size| Side {
            demo: demos::start(mode, context, Random::new(context.seed)),
            methods: Methods::new(&context.cast, using),
            corner,
            size,
        };
        let mut state = match mode {
            Mode::Rocket | Mode::Showpiece => {
                Self { mode, naive: None, yours: side(Using::Everything, Vec2::ZERO, PAGE) }
            }
            _ => Self {
                mode,
                naive: Some(side(Using::Nothing, CORNERS[0], PANEL)),
                yours: side(Using::Section(mode.name()), CORNERS[1], PANEL),
            },
        };
        if !context.cast.is_scripted() {
            let steps = (state.yours.demo.head_start() / context.dt()).min(MOST_STEPS_AHEAD);
            (0..steps.round() as u32).for_each(|_| state.step_sides(context));
        }
        // Some answers are only called for the picture. Their panics must be in the first notes too.
        state.gauge(&state.yours, context);
        state
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = &Side> {
        self.naive.iter().chain([&self.yours])
    }

    pub(super) fn step_sides(&mut self, context: &Context<Scene>) {
        self.change_sides(context, |demo, world| demo.step(world));
    }

    /// A click on either side reaches both.
    pub(super) fn click(&mut self, context: &Context<Scene>, point: Vec2) {
        if let Some(point) = self.in_panel(point) {
            self.change_sides(context, |demo, world| demo.click(world, point));
        }
    }

    fn change_sides(
        &mut self,
        context: &Context<Scene>,
        change: impl Fn(&mut dyn Demo, &World<'_>),
    ) {
        let pointer = self.pointer(context);
        for Side { demo, methods, .. } in self.naive.iter_mut().chain([&mut self.yours]) {
            change(&mut **demo, &world(context, methods, pointer));
        }
    }

    pub(super) fn world<'a>(&self, side: &'a Side, context: &'a Context<Scene>) -> World<'a> {
        world(context, &side.methods, self.pointer(context))
    }

    pub(super) fn gauge(&self, side: &Side, context: &Context<Scene>) -> Option<Gauge> {
        side.demo.gauge(&self.world(side, context))
    }

    fn pointer(&self, context: &Context<Scene>) -> Option<Vec2> {
        self.in_panel(context.pointer?)
    }

    /// From the page's coordinates to those of the panel that is there.
    fn in_panel(&self, point: Vec2) -> Option<Vec2> {
        self.sides().find_map(|side| {
            let point = point - side.corner;
            (point.clamp(Vec2::ZERO, side.size) == point).then_some(point)
        })
    }

    /// The pointer, or else what it would move, or else the middle of the student's side.
    pub(super) fn origin(&self, context: &Context<Scene>) -> Vec2 {
        context.pointer.unwrap_or(
            self.yours.corner + self.yours.demo.origin().unwrap_or(self.yours.size / 2.0),
        )
    }
}

fn world<'a>(
    context: &'a Context<Scene>,
    methods: &'a Methods,
    pointer: Option<Vec2>,
) -> World<'a> {
    World { scene: &context.scene, methods, clock: context.clock(), dt: context.dt(), pointer }
}
