//! The window. The effect follows the pointer, a click plays its bursts, and Escape ends the program.

use macroquad::prelude as screen;
use particle_effects::{EffectFile, Painter, Player, Ready};

use crate::stage::{EFFECT_FILE, GROUND, SEED, SIZE, SKY};

pub fn window() -> screen::Conf {
    screen::Conf {
        window_title: env!("CARGO_PKG_NAME").to_owned(),
        window_width: SIZE[0].into(),
        window_height: SIZE[1].into(),
        high_dpi: true,
        ..Default::default()
    }
}

pub async fn play() {
    let mut file = EffectFile::new(EFFECT_FILE);
    // This plays only until the file has a good effect.
    let mut player = Ready::Smoke.player(SEED);
    let mut painter = Painter::default();
    let mut problem = String::new();
    let (first_pointer, mut is_following) = (screen::mouse_position(), false);

    while !screen::is_key_pressed(screen::KeyCode::Escape) {
        if let Some(effect) = file.changed() {
            match effect.and_then(|effect| Player::new(&effect, SEED)) {
                Ok(new) => (player, problem) = (new, String::new()),
                // The last good effect goes on playing.
                Err(error) => {
                    problem = error.to_string();
                    eprintln!("{problem}");
                }
            }
        }

        // Until the pointer moves, the effect stays at the `position` that its file gives.
        let pointer = screen::mouse_position();
        if is_following {
            player.move_to(pointer);
        } else if pointer != first_pointer {
            player.jump_to(pointer);
            is_following = true;
        }
        if screen::is_mouse_button_pressed(screen::MouseButton::Left) {
            player.burst_at(pointer);
        }
        player.update(screen::get_frame_time());

        screen::clear_background(color(SKY));
        for [start, end] in player.ground().segments() {
            screen::draw_line(start.x, start.y, end.x, end.y, 2.0, color(GROUND));
        }
        painter.draw(&player);
        write(&problem);
        screen::next_frame().await;
    }
}

fn color([r, g, b]: [u8; 3]) -> screen::Color {
    screen::Color::from_rgba(r, g, b, 255)
}

/// Writes a message at the top of the window, in as many lines as it needs.
fn write(message: &str) {
    let letters: Vec<char> = message.chars().collect();
    let per_line = (screen::screen_width() / 11.0).max(1.0) as usize;
    for (row, line) in letters.chunks(per_line).enumerate() {
        let y = 28.0 + 24.0 * row as f32;
        screen::draw_text(String::from_iter(line), 12.0, y, 24.0, screen::ORANGE);
    }
}
