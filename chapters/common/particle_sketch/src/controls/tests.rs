use particle_draw::Form;
use particle_model::{Vec2, vec2};

use super::{Command::*, *};
use crate::toy::{Toy, player};

fn handle(controls: &mut Controls, player: &mut Player<Toy>, commands: &[Command]) {
    commands.iter().for_each(|&command| controls.handle(player, command));
}

fn texts(controls: &mut Controls, player: &mut Player<Toy>) -> Vec<(String, f32)> {
    let text = |form| match form {
        Form::Text { text, size, .. } => Some((text, size)),
        _ => None,
    };
    controls.picture(player).shapes.into_iter().filter_map(|shape| text(shape.form)).collect()
}

#[test]
fn a_slider_follows_the_pointer_from_press_to_release() {
    let (mut controls, mut player) = (Controls::new(true), player(&[]));
    handle(&mut controls, &mut player, &[Point(vec2(1085.0, 30.0))]);
    assert_eq!(player.sketch.context.scene, 10.0);
    handle(&mut controls, &mut player, &[Press(vec2(1085.0, 30.0))]);
    assert_eq!(player.sketch.context.scene, 20.0);
    let commands = [Point(vec2(5.0, 500.0)), Release, Point(vec2(1150.0, 30.0))];
    handle(&mut controls, &mut player, &commands);
    assert_eq!(player.sketch.context.scene, 0.0);
    handle(&mut controls, &mut player, &[ResetSliders]);
    assert_eq!((player.sketch.context.scene, &*player.numbers.as_file), (10.0, ""));
}

#[test]
fn a_press_on_the_sketch_clicks_once_and_the_key_clicks_where_the_arrows_have_steered() {
    let (mut controls, mut player) = (Controls::new(false), player(&[]));
    handle(&mut controls, &mut player, &[Press(vec2(5.0, 9.0)), Point(vec2(7.0, 9.0)), Release]);
    assert_eq!(player.sketch.context.scene, 10.0 + 5.0);
    handle(&mut controls, &mut player, &[Arrow(Vec2::X), Click, Press(vec2(2000.0, 9.0))]);
    assert_eq!(player.sketch.context.scene, 15.0 + 7.0 + PIXELS_A_TAP as f64);
}

#[test]
fn the_arrows_work_the_sliders_only_while_they_show() {
    let (mut controls, mut player) = (Controls::new(false), player(&[]));
    let commands = [Arrow(Vec2::X), Sliders, Arrow(Vec2::X), ArrowAgain(Vec2::X)];
    handle(&mut controls, &mut player, &commands);
    handle(&mut controls, &mut player, &[Arrow(Vec2::Y), Arrow(Vec2::Y), Arrow(Vec2::NEG_X)]);
    assert_eq!(player.numbers.as_file, "speed = 12\nsteps_per_second = 99\n");
}

#[test]
fn large_text_enlarges_every_word_and_the_pointer_still_hits() {
    let (mut controls, mut player) = (Controls::new(true), player(&[]));
    let usual = texts(&mut controls, &mut player);
    handle(&mut controls, &mut player, &[LargeText]);
    player.resize(vec2(960.0, 600.0));
    let large: Vec<_> = usual.into_iter().map(|(text, size)| (text, size * 1.5)).collect();
    assert_eq!(texts(&mut controls, &mut player), large);
    handle(&mut controls, &mut player, &[Press(vec2(960.0 + 187.5, 45.0))]);
    assert_eq!(player.sketch.context.scene, 20.0);
}

#[test]
fn a_low_window_scrolls_to_the_chosen_slider() {
    let (mut controls, mut player) = (Controls::new(true), player(&["--size", "300x20"]));
    handle(&mut controls, &mut player, &[Point(vec2(310.0, 5.0)), Wheel(-1.0)]);
    let texts = texts(&mut controls, &mut player);
    assert_eq!((&*texts[0].0, &*texts[2].0), ("steps_per_second", "2 to 2 of 2: scroll"));
}
