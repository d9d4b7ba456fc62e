//! The frame loop in a page of the book. The page has the controls, and takes all input.

use macroquad::prelude::{get_frame_time, get_time, next_frame};

use super::{
    channel::{Inbox, tell},
    saving::save,
    screen::Screen,
};
use crate::{
    controls::Controls,
    interactive::{picture_to_save, scene_to_save},
    player::Player,
    remote::{Report, Request},
    sketch::Sketch,
};

/// How often the page's counters change while nothing is asked for.
const REPORT_SECONDS: f64 = 0.25;

pub async fn show<S: Sketch>(mut player: Player<S>) {
    let (mut controls, mut screen) = (Controls::default(), Screen::new());
    let (mut inbox, mut handled, mut reported) = (Inbox::default(), 0, f64::NEG_INFINITY);
    loop {
        player.frame(get_frame_time().into());
        let requests: Vec<Request> = inbox.take().map_or(Vec::new(), |json| {
            serde_json::from_slice(&json).expect("the page and the sketch are built together")
        });
        let is_first = reported.is_infinite();
        let with_sliders = is_first || requests.iter().any(Request::may_change_sliders);
        let is_due = !requests.is_empty() || get_time() - reported > REPORT_SECONDS;
        handled += requests.len();
        for request in requests {
            match request {
                Request::SavePicture => {
                    controls.say(save(&picture_to_save(&player, 0.0), &mut screen))
                }
                Request::SaveScene => controls.say(save(&scene_to_save(&player), &mut screen)),
                request => request.apply(&mut controls, &mut player),
            }
        }
        player.resize(Screen::size());
        screen.paint(&player.picture(player.is_paused()));
        if is_due {
            reported = get_time();
            let report = Report::new(&mut player, handled, controls.take_message(), with_sliders);
            tell("report", &serde_json::to_vec(&report).expect("a report is plain data"));
        }
        next_frame().await;
    }
}
