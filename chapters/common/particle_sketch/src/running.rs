//! A sketch together with its context, as the window, a table or a script drives it.

use std::{rc::Rc, time::Duration};

use particle_draw::Canvas;
use particle_model::{Clock, ClockLimits, Vec2};

use crate::{
    camera::Camera,
    cast::Cast,
    clock::set_limits,
    context::{Context, TooSmall, View},
    hash::Hash,
    overlay::NIGHT,
    page::Layout,
    sketch::{Cells, Counters, Sketch},
};

pub struct Running<S: Sketch> {
    pub state: S,
    pub context: Context<S::Scene>,
    pub(crate) layout: Option<Layout>,
}

impl<S: Sketch> Running<S> {
    pub(crate) fn start(
        cast: Rc<Cast>,
        (scene, limits): (S::Scene, ClockLimits),
        seed: Option<u64>,
        viewport: Vec2,
    ) -> Result<Self, TooSmall> {
        let size = S::CONFIG.page.map_or(viewport, |page| page.size);
        if !(S::EXTRAS.fits)(&scene, size) {
            return Err(TooSmall);
        }
        // A comparison shows a script's own coordinates.
        let layout =
            S::CONFIG.page.filter(|_| !cast.is_scripted()).map(|page| Layout::new(page, viewport));
        let (seed, clock) = (seed.unwrap_or((S::EXTRAS.seed)(&scene)), Clock::new(limits));
        let context = Context {
            cast,
            scene,
            seed,
            size,
            tick: 0,
            elapsed: Duration::ZERO,
            pointer: None,
            is_real_time: false,
            clock,
        };
        Ok(Self { state: S::start(&context), context, layout })
    }

    pub(crate) fn set_scene(
        &mut self,
        (scene, limits): (S::Scene, ClockLimits),
    ) -> Result<(), TooSmall> {
        let (context, seed) = (&mut self.context, (S::EXTRAS.seed)(&scene));
        if !(S::EXTRAS.fits)(&scene, context.size) {
            return Err(TooSmall);
        }
        let old = std::mem::replace(&mut context.scene, scene);
        set_limits(&mut context.clock, limits);
        // An edit of another key must not undo `--seed`.
        if seed != (S::EXTRAS.seed)(&old) {
            context.seed = seed;
        }
        (S::EXTRAS.on_scene)(&mut self.state, context, &old);
        Ok(())
    }

    pub(crate) fn resize(&mut self, viewport: Vec2) -> Result<(), TooSmall> {
        if let Some((layout, page)) = self.layout.as_mut().zip(S::CONFIG.page) {
            *layout = Layout::new(page, viewport);
            return Ok(());
        }
        let old = std::mem::replace(&mut self.context.size, viewport);
        (S::EXTRAS.on_resize)(&mut self.state, &mut self.context)
            .inspect_err(|_| self.context.size = old)?;
        self.camera().into_iter().for_each(|camera| camera.resize(viewport));
        Ok(())
    }

    pub fn reset(&mut self) {
        let context = &mut self.context;
        (context.clock, context.pointer) = (Clock::new(context.clock.limits), None);
        context.restart_time();
        (S::EXTRAS.on_reset)(&mut self.state, context);
    }

    /// In the viewport.
    pub fn origin(&self) -> Vec2 {
        let origin = (S::EXTRAS.origin)(&self.state, &self.context);
        self.layout.map_or(origin, |layout| layout.place(origin))
    }

    /// `target` is in the viewport.
    pub fn steer(&mut self, target: Vec2) {
        self.steer_within(self.layout.map_or(target, |layout| layout.under(target)));
    }

    /// `target` is in the context's own units.
    pub(crate) fn steer_within(&mut self, target: Vec2) {
        self.context.pointer = Some(target.clamp(Vec2::ZERO, self.context.size));
        (S::EXTRAS.on_steer)(&mut self.state, &mut self.context, target);
    }

    /// `point` is in the viewport. A click beside the page, or on a compact layout's lines, does nothing.
    pub fn click(&mut self, point: Vec2) {
        let point = self.layout.map_or(point, |layout| layout.under(point));
        // The origin may lie on the edge, and come back from the viewport with a rounding error.
        let within = point.clamp(Vec2::ZERO, self.context.size);
        if let Some((_, click)) = S::EXTRAS.click.filter(|_| within.distance(point) < 0.5) {
            click(&mut self.state, &mut self.context, within);
        }
    }

    pub fn press_space(&mut self) {
        S::EXTRAS.space.inspect(|(_, press)| press(&mut self.state, &mut self.context));
        if let Some(next) = S::EXTRAS.modes.and_then(|modes| modes.next(&self.state)) {
            self.choose_mode(next);
        }
    }

    pub(crate) fn mode(&self) -> Option<&'static str> {
        S::EXTRAS.modes.map(|modes| (modes.current)(&self.state))
    }

    /// Does nothing unless that mode is offered, and is not the current one.
    pub fn choose_mode(&mut self, name: &str) {
        let Some(modes) = S::EXTRAS.modes else { return };
        if (modes.offered)(&self.state).contains(&name) && (modes.current)(&self.state) != name {
            (modes.choose)(&mut self.state, &mut self.context, name);
        }
    }

    pub(crate) fn camera(&mut self) -> Option<&mut Camera> {
        S::EXTRAS.camera.map(|camera| camera(&mut self.state))
    }

    pub fn step(&mut self) {
        self.context.tick += 1;
        self.context.elapsed += self.clock().limits.step();
        self.state.step(&self.context);
    }

    pub(crate) fn frame(&mut self, seconds: f64, paused: bool) {
        if let Some(own) = S::EXTRAS.own_clock {
            let before = self.tick();
            (own.frame)(&mut self.state, &self.context, seconds, paused);
            // The clock may be a wrong answer, which can count in any way.
            let steps = u32::try_from(self.tick().saturating_sub(before)).unwrap_or(0);
            self.context.elapsed += self.clock().limits.step() * steps;
        } else if !paused && let Ok(advance) = self.context.clock.advance(seconds) {
            self.context.is_real_time = true;
            (0..advance.steps).for_each(|_| self.step());
            self.context.is_real_time = false;
        }
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        if let Some(own) = S::EXTRAS.own_clock {
            (own.set_paused)(&mut self.state, &self.context, paused);
        } else if paused {
            self.context.clock.drop_carried();
        }
    }

    pub(crate) fn clock(&self) -> Clock {
        S::EXTRAS.own_clock.map_or(self.context.clock, |own| (own.clock)(&self.state))
    }

    pub fn tick(&self) -> u64 {
        S::EXTRAS.own_clock.map_or(self.context.tick, |own| (own.tick)(&self.state))
    }

    pub fn visit(&self, visitor: &mut dyn FnMut(u64, &[f64])) {
        self.state.visit(&self.context, visitor);
    }

    pub fn live(&self) -> u64 {
        live(&self.state, &self.context)
    }

    pub fn counters(&self) -> Counters {
        (S::EXTRAS.counters)(&self.state, &self.context)
    }

    /// This step's rows of `--table`.
    pub fn rows(&self) -> Vec<Cells> {
        match S::EXTRAS.rows {
            Some(rows) => rows(&self.state, &self.context),
            None => vec![usual_row(&self.state, &self.context, self.counters())],
        }
    }

    pub fn notes(&self) -> Vec<String> {
        (S::EXTRAS.notes)(&self.state)
    }

    pub fn summary(&self) -> Option<String> {
        (S::EXTRAS.summary)(&self.state, &self.context)
    }

    /// `view` and the picture are in the viewport's pixels.
    pub fn draw(&self, mut view: View) -> Canvas {
        if let Some(layout) = self.layout {
            view.size = self.context.size;
            view.notes_end = layout.under(Vec2::splat(view.notes_end)).y.max(0.0);
            (view.is_compact, view.smallest_text) = (layout.is_compact(), layout.smallest_text());
        }
        let mut canvas = Canvas::new(NIGHT);
        self.state.draw(&self.context, view, &mut canvas);
        let lines = || (S::EXTRAS.lines)(&self.state, &self.context);
        self.layout.inspect(|layout| layout.show(&mut canvas, lines));
        canvas
    }
}

fn live<S: Sketch>(state: &S, context: &Context<S::Scene>) -> u64 {
    if let Some(live) = S::EXTRAS.live {
        return live(state);
    }
    let mut count = 0;
    state.visit(context, &mut |_, _| count += 1);
    count
}

/// A row of `--table`: `live`, then `middle`, then the hash of all the particles.
pub fn usual_row<S: Sketch>(
    state: &S,
    context: &Context<S::Scene>,
    middle: impl IntoIterator<Item = (&'static str, impl ToString)>,
) -> Cells {
    let mut row = vec![("live", live(state, context).to_string())];
    row.extend(middle.into_iter().map(|(name, value)| (name, value.to_string())));
    row.push(("numbers", Hash::of(|visitor| state.visit(context, visitor)).to_string()));
    row
}
