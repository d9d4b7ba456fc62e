//! For a sketch with several modes, of which Space, a click or a button chooses one.

use particle_draw::{Canvas, Form};
use particle_model::Vec2;

use crate::context::Context;

/// How far outside a mode's name a click or a finger may land.
const SLACK: f32 = 10.0;

pub struct Modes<S, Scene> {
    /// What the chapter calls one: "mode", "mesh" or "method".
    pub noun: &'static str,
    /// The names of those that can be chosen now, in the order of Space.
    pub offered: fn(&S) -> Vec<&'static str>,
    pub current: fn(&S) -> &'static str,
    /// It is given one of the offered names.
    pub choose: fn(&mut S, &mut Context<Scene>, &str),
}

impl<S, Scene> Modes<S, Scene> {
    pub(crate) fn next(&self, state: &S) -> Option<&'static str> {
        let (offered, current) = ((self.offered)(state), (self.current)(state));
        let later = offered.iter().skip_while(|&&name| name != current).nth(1);
        later.or(offered.first()).copied()
    }

    /// The mode whose name the picture shows at `point`, with or without a mark or brackets.
    pub(crate) fn named_at(
        &self,
        state: &S,
        picture: &Canvas,
        point: Vec2,
    ) -> Option<&'static str> {
        let offered = (self.offered)(state);
        let names = picture.shapes.iter().filter_map(|shape| {
            let Form::Text { text, .. } = &shape.form else { return None };
            let word = text.trim_matches(|letter: char| !letter.is_alphanumeric());
            let (min, max) = shape.form.bounds();
            let distance = point.distance(point.clamp(min, max));
            Some((*offered.iter().find(|&&name| name == word)?, distance))
        });
        let (name, distance) = names.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (distance <= SLACK).then_some(name)
    }
}
