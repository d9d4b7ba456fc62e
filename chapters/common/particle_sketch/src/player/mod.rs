//! A running sketch and its controls, with no window: the same for every way of showing it.

#[cfg(test)]
mod tests;

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use particle_draw::Canvas;
use particle_model::Vec2;
use particle_toml::NumberKey;

use crate::{
    cast::Cast,
    config::Config,
    context::View,
    kept::{Kept, KeptSketch},
    options::Options,
    overlay,
    page::Layout,
    running::Running,
    scene::{Numbers, SceneFile, SliderValues},
    sketch::Sketch,
    supervisor,
};

/// How much of its usual speed reduced motion leaves a sketch that has no trails to hide.
const REDUCED_PACE: f64 = 1.0 / 3.0;
const LARGE_TEXT: f32 = 1.5;
/// For new code to reach the step at which the old code was paused.
const CATCH_UP_TIME: Duration = Duration::from_secs(1);

pub struct Player<S: Sketch> {
    pub sketch: Running<S>,
    scene_file: SceneFile,
    /// The file as it was when it could last be used.
    good_scene: SceneFile,
    sliders: SliderValues,
    /// The mode that the sketch has chosen for itself.
    first_mode: Option<&'static str>,
    pub numbers: Numbers,
    /// As they are without the sliders.
    pub file_number_keys: Vec<NumberKey>,
    flags: S::Flags,
    warmup: u64,
    /// Large text lays the sketch out for a smaller viewport, and magnifies that.
    size: Vec2,
    large_text: bool,
    /// How many times slower than usual time passes.
    pub slowness: u32,
    paused: bool,
    pub reduced_motion: bool,
    pub steps_this_frame: u64,
    scene_trouble: Option<String>,
    size_trouble: Option<String>,
}

fn magnification(large_text: bool) -> f32 {
    if large_text { LARGE_TEXT } else { 1.0 }
}

fn viewport(window: Vec2, large_text: bool) -> Vec2 {
    window / magnification(large_text)
}

impl<S: Sketch> Player<S> {
    pub fn start(
        cast: Rc<Cast>,
        options: &Options,
        flags: S::Flags,
        scene_file: SceneFile,
    ) -> Result<Self> {
        let mut player = Self::begin(cast, options, flags, scene_file, &Kept::asked_by(options))?;
        player.warm_up();
        Ok(player)
    }

    /// Starts new code with the settings that `kept` has. A scene file with an error in it does not
    /// prevent that, because a window is open or expected.
    pub fn resume(
        cast: Rc<Cast>,
        options: &Options,
        flags: S::Flags,
        scene_file: SceneFile,
        kept: &Kept,
    ) -> Result<Self> {
        let own = kept.sketches.get(&Self::key(&cast)).cloned().unwrap_or_default();
        let trouble = scene_file.read::<S>(&SliderValues::new(), &flags, &cast).err();
        let scene = if trouble.is_some() { own.scene } else { scene_file.clone() };
        let mut player = Self::begin(cast, options, flags, scene, kept)?;
        player.scene_file = scene_file;
        player.note_scene(trouble.map(|error| error.to_string()));

        own.mode.inspect(|mode| player.sketch.choose_mode(mode));
        own.pointer.inspect(|&pointer| player.sketch.steer_within(pointer));
        if let Some((camera, old)) = player.sketch.camera().zip(own.camera) {
            camera.look_like(old);
        }
        player.warm_up();
        if let Some(tick) = own.paused_at {
            let (began, steps) = (Instant::now(), player.sketch.tick()..tick);
            steps.take_while(|_| began.elapsed() < CATCH_UP_TIME).for_each(|_| player.step());
            player.set_paused(true);
        }
        Ok(player)
    }

    fn begin(
        cast: Rc<Cast>,
        options: &Options,
        flags: S::Flags,
        scene_file: SceneFile,
        kept: &Kept,
    ) -> Result<Self> {
        let read = |sliders: SliderValues| {
            scene_file.read::<S>(&sliders, &flags, &cast).map(|read| (read, sliders))
        };
        let plain = read(SliderValues::new())?;
        let file_number_keys = plain.0.1.number_keys.clone();
        let slid = kept.sketches.get(&Self::key(&cast)).map(|own| read(own.sliders.clone()));
        let ((scene, numbers), sliders) = slid.and_then(Result::ok).unwrap_or(plain);
        let mut size = viewport(kept.viewport, kept.large_text);
        if !(S::EXTRAS.fits)(&scene.0, size) {
            size = viewport(options.size, kept.large_text);
        }
        let sketch = Running::<S>::start(cast, scene, options.seed, size)
            .with_context(|| format!("--size {}x{}", options.size.x, options.size.y))?;
        Ok(Self {
            first_mode: sketch.mode(),
            sketch,
            good_scene: scene_file.clone(),
            scene_file,
            sliders,
            file_number_keys,
            numbers,
            flags,
            warmup: options.warmup(),
            size,
            large_text: kept.large_text,
            slowness: kept.slowness,
            paused: false,
            reduced_motion: kept.reduced_motion,
            steps_this_frame: 0,
            scene_trouble: None,
            size_trouble: None,
        })
    }

    fn key(cast: &Cast) -> (String, bool) {
        (S::CONFIG.name.to_owned(), cast.is_scripted())
    }

    /// Writes its settings into `kept`.
    pub fn keep(&mut self, kept: &mut Kept) {
        (kept.viewport, kept.large_text) = (self.size * self.magnification(), self.large_text);
        (kept.slowness, kept.reduced_motion) = (self.slowness, self.reduced_motion);
        let own = KeptSketch {
            scene: self.good_scene.clone(),
            sliders: self.sliders.clone(),
            mode: self.sketch.mode().filter(|&mode| Some(mode) != self.first_mode).map(Into::into),
            pointer: self.sketch.context.pointer,
            camera: self.sketch.camera().copied(),
            paused_at: self.paused.then(|| self.sketch.tick()),
        };
        kept.sketches.insert(Self::key(self.cast()), own);
    }

    /// The scene file that is in use though no flag has named it.
    pub fn found_scene(&self) -> Option<&str> {
        self.good_scene.found()
    }

    fn warm_up(&mut self) {
        self.observe();
        (0..self.warmup).for_each(|_| self.step());
    }

    pub fn step(&mut self) {
        self.sketch.step();
        self.observe();
    }

    fn observe(&self) {
        supervisor::observe(self.sketch.tick(), || self.sketch.live());
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn cast(&self) -> &Cast {
        &self.sketch.context.cast
    }

    /// Pixels of the window for each of the sketch's.
    pub fn magnification(&self) -> f32 {
        magnification(self.large_text)
    }

    /// Takes effect at the next [`Self::resize`].
    pub fn toggle_large_text(&mut self) {
        self.large_text ^= true;
    }

    /// A quarter of the speed, a sixteenth, and all of it again.
    pub fn slow_down(&mut self) {
        self.slowness = if self.slowness < 16 { self.slowness * 4 } else { 1 };
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn frame(&mut self, seconds: f64) {
        let before = self.sketch.tick();
        let pace = if self.reduced_motion && !S::CONFIG.has_trails { REDUCED_PACE } else { 1.0 };
        self.sketch.frame(seconds * pace / f64::from(self.slowness), self.paused);
        self.observe();
        self.steps_this_frame = self.sketch.tick().saturating_sub(before);
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.sketch.set_paused(paused);
    }

    pub fn step_once(&mut self) {
        self.set_paused(true);
        self.step();
    }

    /// A paused sketch stays paused, so that its start can be stepped through.
    pub fn reset(&mut self) {
        self.sketch.reset();
        self.warm_up();
        if self.paused {
            self.sketch.set_paused(true);
        }
    }

    pub fn resize(&mut self, window: Vec2) {
        let size = viewport(window, self.large_text);
        if size != self.size {
            self.size = size;
            let refusal = self.sketch.resize(size).err();
            self.size_trouble = refusal.map(|why| format!("{why}: keeping the last size"));
        }
    }

    /// Says whether the file has changed.
    pub fn reload_scene(&mut self) -> bool {
        let has_changed = self.scene_file.refresh();
        if has_changed {
            let before = std::mem::replace(&mut self.good_scene, self.scene_file.clone());
            let taken = self.take_file().inspect_err(|_| self.good_scene = before);
            self.note_scene(taken.err());
        }
        has_changed
    }

    fn note_scene(&mut self, trouble: Option<String>) {
        let advice = if self.scene_file.is_optional() {
            ". For the usual scene, empty that file"
        } else {
            ""
        };
        let had_trouble = self.scene_trouble.is_some();
        self.scene_trouble = trouble.map(|why| {
            let stop = if why.ends_with('?') { "" } else { "." };
            format!("{why}{stop} Keeping the last good scene{advice}")
        });
        match &self.scene_trouble {
            Some(trouble) => eprintln!("note: {trouble}"),
            None if had_trouble => eprintln!("note: the scene file has no error now"),
            None => {}
        }
    }

    fn take_file(&mut self) -> Result<(), String> {
        let file_number_keys =
            self.good_scene.read::<S>(&SliderValues::new(), &self.flags, self.cast());
        // A file may be sound only with the sliders, but then it could not be opened again.
        let file_number_keys = file_number_keys.map_err(|error| error.to_string())?.1.number_keys;
        let mut sliders = self.sliders.clone();
        for edited in
            file_number_keys.iter().filter(|number_key| !self.file_number_keys.contains(number_key))
        {
            sliders.remove(&edited.key);
        }
        self.take(sliders).or_else(|_| self.take(SliderValues::new()))?;
        self.file_number_keys = file_number_keys;
        Ok(())
    }

    /// Gives a key of the scene new values, or says why it cannot have them.
    pub fn slide(&mut self, key: &str, values: Vec<f64>) -> Result<(), String> {
        let mut sliders = self.sliders.clone();
        match self.file_number_keys.iter().any(|own| own.key == key && own.values == values) {
            true => sliders.remove(key),
            false => sliders.insert(key.to_owned(), values),
        };
        self.take(sliders)
    }

    /// Puts every slider back.
    pub fn reset_sliders(&mut self) -> Result<(), String> {
        self.take(SliderValues::new())
    }

    fn take(&mut self, sliders: SliderValues) -> Result<(), String> {
        let read = self.good_scene.read::<S>(&sliders, &self.flags, self.cast());
        let (scene, numbers) = read.map_err(|error| error.cause)?;
        self.sketch.set_scene(scene).map_err(|error| error.to_string())?;
        (self.sliders, self.numbers) = (sliders, numbers);
        Ok(())
    }

    pub fn notes(&self) -> Vec<String> {
        let troubles = self.scene_trouble.iter().chain(&self.size_trouble).cloned();
        troubles.chain(self.cast().notes()).chain(self.sketch.notes()).collect()
    }

    /// The sketch and the notes on it: what a window and a saved picture have in common.
    pub fn picture(&self, still: bool) -> Canvas {
        self.magnified(self.unmagnified(still))
    }

    pub fn magnified(&self, mut canvas: Canvas) -> Canvas {
        if self.large_text {
            canvas.transform(LARGE_TEXT, Vec2::ZERO);
        }
        canvas
    }

    pub fn unmagnified(&self, still: bool) -> Canvas {
        let (notes, room) = (self.notes(), self.room_for_overlays());
        let notes_end = overlay::notes_end(&self.config(), room, &notes);
        let view = View {
            size: self.size,
            reduced_motion: self.reduced_motion,
            still,
            notes_end,
            is_compact: false,
            smallest_text: 0.0,
        };
        let mut canvas = self.sketch.draw(view);
        canvas.shapes.retain(|shape| shape.form.is_valid());
        overlay::notes(&self.config(), &mut canvas, room, &notes);
        canvas
    }

    /// A compact layout has no column for notes, so there they may be as wide as the viewport.
    fn config(&self) -> Config {
        let is_compact = self.sketch.layout.is_some_and(Layout::is_compact);
        Config { notes_width: S::CONFIG.notes_width.filter(|_| !is_compact), ..S::CONFIG }
    }

    /// The viewport, without the lines of a compact layout.
    pub fn room_for_overlays(&self) -> Vec2 {
        self.sketch.layout.and_then(Layout::stage_end).unwrap_or(self.size)
    }
}
