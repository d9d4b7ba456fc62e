//! A running sketch and its controls, with no window: the same for every way of showing it.

use std::rc::Rc;

use anyhow::{Context, Result};
use particle_draw::Canvas;
use particle_formats::NumberKey;
use particle_model::Vec2;

use crate::{
    cast::Cast,
    config::Config,
    context::View,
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

pub struct Player<S: Sketch> {
    pub sketch: Running<S>,
    scene_file: SceneFile,
    sliders: SliderValues,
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
        let (scene, numbers) = scene_file.read::<S>(&SliderValues::new(), &flags, &cast)?;
        let size = viewport(options.size, options.large_text);
        let sketch = Running::start(cast, scene, options.seed, size)
            .with_context(|| format!("--size {}x{}", options.size.x, options.size.y))?;
        let mut player = Self {
            sketch,
            scene_file,
            sliders: SliderValues::new(),
            file_number_keys: numbers.number_keys.clone(),
            numbers,
            flags,
            warmup: options.warmup(),
            size,
            large_text: options.large_text,
            slowness: if options.slow_motion { 4 } else { 1 },
            paused: false,
            reduced_motion: options.reduced_motion,
            steps_this_frame: 0,
            scene_trouble: None,
            size_trouble: None,
        };
        player.warm_up();
        Ok(player)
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

    pub fn reload_scene(&mut self) {
        if !self.scene_file.refresh() {
            return;
        }
        let taken = self.take_file();
        self.scene_trouble = taken.err().map(|why| format!("{why}. Keeping the last good scene"));
        if let Some(trouble) = &self.scene_trouble {
            eprintln!("note: {trouble}");
        }
    }

    fn take_file(&mut self) -> Result<(), String> {
        let file_number_keys =
            self.scene_file.read::<S>(&SliderValues::new(), &self.flags, self.cast());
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
        let read = self.scene_file.read::<S>(&sliders, &self.flags, self.cast());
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

#[cfg(test)]
mod tests {
    use std::{fs, time::Duration};

    use particle_model::vec2;

    use crate::toy::player;

    #[test]
    fn a_pause_owes_nothing_and_a_stall_is_capped() {
        let mut player = player(&[]);
        player.frame(0.025);
        player.set_paused(true);
        player.frame(60.0);
        player.set_paused(false);
        player.frame(0.009);
        assert_eq!(player.sketch.tick(), 2);
        assert_eq!(player.sketch.clock().total_dropped(), Duration::from_millis(5));
        player.frame(60.0);
        assert_eq!(player.steps_this_frame, 13);
    }

    #[test]
    fn reduced_motion_slows_a_sketch_without_trails() {
        let mut player = player(&["--reduced-motion"]);
        player.frame(0.1);
        assert_eq!(player.sketch.tick(), 3);
    }

    #[test]
    fn a_reset_repeats_the_warm_up_and_keeps_the_pause() {
        let mut player = player(&["--warmup", "9999"]);
        player.step_once();
        assert_eq!((player.sketch.tick(), player.is_paused()), (601, true));
        player.reset();
        assert_eq!((player.sketch.tick(), player.is_paused()), (600, true));
    }

    #[test]
    fn a_bad_edit_keeps_the_last_good_scene_and_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("s.toml");
        fs::write(&file, "speed = 2").unwrap();
        let mut player = player(&["--scene", file.to_str().unwrap()]);
        for (text, speed, trouble) in [("speed = -1", 2.0, true), ("speed =\u{A0}3", 3.0, false)] {
            fs::write(&file, text).unwrap();
            player.reload_scene();
            assert_eq!(player.sketch.context.scene, speed);
            assert_eq!(player.notes().concat().contains("s.toml:1: `speed` must be"), trouble);
        }
    }

    #[test]
    fn an_edit_of_the_file_overrules_only_the_slider_of_its_own_key() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("s.toml");
        fs::write(&file, "speed = 2").unwrap();
        let mut player = player(&["--scene", file.to_str().unwrap()]);
        player.slide("speed", vec![7.0]).unwrap();
        player.slide("steps_per_second", vec![50.0]).unwrap();
        assert!(player.slide("speed", vec![100.0]).unwrap_err().starts_with("`speed` must be"));
        assert_eq!(player.numbers.as_file, "speed = 7\nsteps_per_second = 50\n");
        fs::write(&file, "Speed = 3.5").unwrap();
        player.reload_scene();
        assert_eq!(player.numbers.as_file, "speed = 3.5\nsteps_per_second = 50\n");
        assert_eq!(player.sketch.context.scene, 3.5);
    }

    #[test]
    fn slow_motion_takes_the_same_steps_less_often() {
        let mut player = player(&["--slow-motion"]);
        let ticks = [(); 3].map(|()| {
            player.reset();
            (0..16).for_each(|_| player.frame(0.04));
            player.slow_down();
            player.sketch.tick()
        });
        assert_eq!(ticks, [16, 4, 64]);
    }

    #[test]
    fn the_pointer_stays_in_the_last_good_viewport_until_a_reset() {
        let mut player = player(&["--size", "200x100"]);
        player.resize(vec2(3.0, 300.0));
        player.sketch.steer(vec2(999.0, -5.0));
        assert_eq!(player.sketch.origin(), vec2(200.0, 0.0));
        player.reset();
        assert_eq!(player.sketch.origin(), vec2(100.0, 50.0));
    }

    #[test]
    fn only_an_edit_of_the_scenes_own_seed_overrules_the_flag() {
        let mut player = player(&["--seed", "5"]);
        player.slide("steps_per_second", vec![50.0]).unwrap();
        assert_eq!((player.sketch.context.seed, player.sketch.context.dt()), (5, 0.02));
        player.slide("speed", vec![7.0]).unwrap();
        assert_eq!(player.sketch.context.seed, 7);
    }

    #[test]
    fn a_tiny_window_is_named_until_it_grows() {
        let mut player = player(&[]);
        player.resize(vec2(3.0, 300.0));
        assert!(player.notes()[0].contains("smaller than one particle's diameter"));
        player.resize(vec2(300.0, 300.0));
        assert_eq!(player.notes(), [""; 0]);
    }
}
