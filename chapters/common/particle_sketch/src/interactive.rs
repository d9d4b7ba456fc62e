//! A sketch with its controls: from a frame's input to its picture. It needs no window itself.

use std::rc::Rc;

use anyhow::Result;
use particle_model::Vec2;

use crate::{
    cast::Cast,
    controls::Controls,
    frame::{Event, Frame, Frames, Input, Opening, Saving},
    kept::Kept,
    options::Options,
    player::Player,
    scene::SceneFile,
    sketch::Sketch,
};

const SCENE_POLL_SECONDS: f64 = 0.1;

/// All that new code takes over from the old.
pub type Handover = (Kept, Controls);

pub struct Interactive<S: Sketch> {
    player: Player<S>,
    controls: Controls,
    kept: Kept,
    pub opening: Opening,
    since_poll: f64,
    /// The last frame changed nothing.
    was_idle: bool,
}

impl<S: Sketch> Interactive<S> {
    pub fn start(
        cast: Rc<Cast>,
        options: &Options,
        flags: S::Flags,
        scene_file: SceneFile,
        handover: Option<Handover>,
    ) -> Result<Self> {
        let is_strict = handover.is_none() && !scene_file.is_optional();
        let (kept, controls) =
            handover.unwrap_or_else(|| (Kept::asked_by(options), Controls::new(options.sliders)));
        let player = match is_strict {
            true => Player::start(cast, options, flags, scene_file)?,
            false => Player::resume(cast, options, flags, scene_file, &kept)?,
        };
        let (name, margin) = (S::CONFIG.name.to_owned(), controls.margin(&player));
        let size = options.size + Vec2::X * margin;
        let opening = Opening { name, size, margin, is_full: options.full_screen };
        Ok(Self { player, controls, kept, opening, since_poll: 0.0, was_idle: false })
    }

    pub fn handover(&mut self) -> Handover {
        self.player.keep(&mut self.kept);
        (self.kept.clone(), self.controls.clone())
    }

    pub fn frame(&mut self, Input { seconds, viewport, events }: Input) -> Frame {
        let Self { player, controls, .. } = self;
        let size = player.size();
        viewport.inspect(|&viewport| player.resize(viewport));
        let mut has_changed = !events.is_empty() || controls.has_message();
        self.since_poll += seconds;
        if self.since_poll > SCENE_POLL_SECONDS {
            self.since_poll = 0.0;
            has_changed |= player.reload_scene();
        }
        // Time first: it passed before these keys were pressed, so a pause's last frame is paused.
        player.frame(seconds);
        controls.pass(seconds);
        let mut savings = Vec::new();
        for event in events {
            match event {
                Event::Command(command) => controls.handle(player, command),
                Event::SavePicture => {
                    savings.push(picture_to_save(player, controls.margin(player)))
                }
                Event::SaveScene => savings.push(scene_to_save(player)),
                Event::Saved(outcome) => controls.say(outcome),
            }
        }
        // Large text may have changed what fits into it.
        viewport.inspect(|&viewport| player.resize(viewport));

        // A wrong answer can take steps during a pause.
        has_changed |= !player.is_paused() || player.steps_this_frame > 0 || player.size() != size;
        let was_idle = std::mem::replace(&mut self.was_idle, !has_changed);
        Frame {
            canvas: (has_changed || !was_idle).then(|| controls.picture(player)),
            margin: controls.margin(player),
            magnification: player.magnification(),
            savings,
        }
    }
}

impl<S: Sketch> Frames for Interactive<S> {
    fn next(&mut self, input: Input) -> Option<Frame> {
        Some(self.frame(input))
    }
}

/// What the window shows, without the controls.
pub fn picture_to_save<S: Sketch>(player: &Player<S>, margin: f32) -> Saving {
    let (tick, live, origin) = (player.sketch.tick(), player.sketch.live(), player.sketch.origin());
    Saving::Picture {
        stem: format!("{}-{tick}", S::CONFIG.name),
        canvas: player.picture(true),
        margin,
        facts: format!("step {tick}, {live} live, origin {:.0},{:.0}", origin.x, origin.y),
    }
}

pub fn scene_to_save<S: Sketch>(player: &Player<S>) -> Saving {
    let name = S::CONFIG.name;
    let heading = format!(
        "# For `cargo xtask run {name} --scene FILE`. Other keys are as in its scene.toml."
    );
    let text = format!("{heading}\n{}", player.numbers.as_file);
    Saving::Scene { stem: format!("{name}-scene"), text }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use particle_formats::sketch::SketchSetup;
    use particle_model::vec2;

    use super::*;
    use crate::{controls::Command, options::parse, toy::Toy};

    fn start(scene_file: SceneFile, handover: Option<Handover>) -> Interactive<Toy> {
        let cast = Rc::new(Cast::new(Vec::new(), SketchSetup::default()));
        let (options, ()) = parse::<Toy>([""; 0]).unwrap();
        Interactive::start(cast, &options, (), scene_file, handover).unwrap()
    }

    fn frame(sketch: &mut Interactive<Toy>, commands: &[Command]) -> Frame {
        let events = commands.iter().copied().map(Event::Command).collect();
        sketch.frame(Input { seconds: 0.25, viewport: Some(vec2(700.0, 500.0)), events })
    }

    #[test]
    fn a_paused_sketch_draws_nothing_until_something_changes() {
        let mut sketch = start(SceneFile::default(), None);
        let commands = [&[Command::Pause][..], &[], &[], &[], &[Command::Step], &[], &[]];
        let drawn = commands.map(|commands| frame(&mut sketch, commands).canvas.is_some());
        assert_eq!(drawn, [true, true, false, false, true, true, false]);
    }

    #[test]
    fn new_code_shows_the_same_picture_as_the_old_code_left() {
        use Command::*;
        let mut old = start(SceneFile::default(), None);
        frame(&mut old, &[Point(vec2(9.0, 8.0)), Sliders, Arrow(Vec2::X), Arrow(Vec2::Y)]);
        frame(&mut old, &[LargeText, SlowMotion, ReduceMotion, Pause]);
        let mut new = start(SceneFile::default(), Some(old.handover()));
        assert_eq!(frame(&mut new, &[]).canvas.unwrap(), frame(&mut old, &[]).canvas.unwrap());
        assert_eq!((new.player.sketch.tick(), new.player.sketch.context.scene), (26, 11.0));
        assert_eq!(new.player.sketch.origin(), vec2(9.0, 8.0));
    }

    #[test]
    fn the_usual_scene_may_be_missing_and_a_bad_edit_outlasts_new_code() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("s.toml");
        let usual = || SceneFile::optional(file.display().to_string());
        let mut sketch = start(usual(), None);
        for (text, speed, notes) in [("speed = 2", 2.0, 0), ("speed = -1", 2.0, 1), ("", 10.0, 0)] {
            fs::write(&file, text).unwrap();
            frame(&mut sketch, &[]);
            sketch = start(usual(), Some(sketch.handover()));
            let player = &sketch.player;
            assert_eq!((player.sketch.context.scene, player.notes().len()), (speed, notes));
        }
    }
}
