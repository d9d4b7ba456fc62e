//! Tests of the pages that quote effects, or code for a student's own project.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/book/project.md")]
mod project {}

#[cfg(test)]
mod tests {
    use particle_effects::{Effect, Player, Ready};

    fn effects_on(page: &str) -> Vec<&str> {
        page.split("```toml effect\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
    }

    #[test]
    fn the_gallery_shows_the_ready_effects_as_they_are() {
        assert_eq!(effects_on(include_str!("../gallery.md")), Ready::ALL.map(Ready::toml));
    }

    #[test]
    fn the_lessons_fountain_has_as_many_particles_as_its_answer_says() {
        let fountain = Effect::from_toml(effects_on(include_str!("../showpiece.md"))[0]).unwrap();
        let mut player = Player::new(&fountain, 1).unwrap();
        (0..120).for_each(|_| player.step());
        assert!((570..650).contains(&player.live()), "{}", player.live());
    }
}
