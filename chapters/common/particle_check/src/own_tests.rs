//! Gives a student's own `#[test]` the limits that the checks have.

use std::{panic, process, thread, time::Duration};

use particle_formats::report::MEMORY_LIMIT;

use crate::{allocator, panics::Panic, printing, watchdog::Watchdog};

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Call it before the test, in the test's process. Standard error then has only the test's own words.
#[doc(hidden)]
pub fn prepare_own_test() {
    #[cfg(unix)]
    crate::runner::leave_with(std::os::unix::process::parent_id());
    allocator::limit_to(MEMORY_LIMIT);
    printing::use_standard_error();
    panic::set_hook(Box::new(|info| std::eprintln!("{}", Panic::of_hook(info))));
    thread::spawn(|| {
        let mut watchdog = Watchdog::start();
        while watchdog.tick(TIME_LIMIT).is_none() {}
        std::eprintln!("It was still running after {TIME_LIMIT:?}.");
        process::exit(1);
    });
}
