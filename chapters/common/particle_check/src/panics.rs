//! Catching a student's panic quietly, with its message and place.

use std::{
    any::Any,
    backtrace::Backtrace,
    cell::{Cell, RefCell},
    fmt,
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    sync::Once,
};

const NO_MESSAGE: &str = "a panic without a message";

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panic {
    pub message: String,
    /// `file:line`, if that is in an answer and not in a library.
    pub place: Option<String>,
}

impl Panic {
    pub(crate) fn of_hook(info: &PanicHookInfo<'_>) -> Self {
        let message = info.payload_as_str().unwrap_or(NO_MESSAGE);
        let place = info.location().and_then(|location| in_an_answer(&location.to_string()));
        // The harness turns backtraces on when it wants to know who called the library.
        let place =
            place.or_else(|| Backtrace::capture().to_string().lines().find_map(in_an_answer));
        Self { message: message.to_owned(), place }
    }

    /// From what joining a thread gave. Its place is lost.
    pub fn of_thread(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref().copied()).unwrap_or(NO_MESSAGE);
        Self { message: message.to_owned(), place: None }
    }

    /// Goes on with it, on a thread that [`catch`]es it, as if it had happened there.
    pub fn resume(self) -> ! {
        let message = self.message.clone();
        LAST.set(Some(self));
        panic::resume_unwind(Box::new(message))
    }

    /// What the `todo!` asks for, if this was one.
    pub fn todo(&self) -> Option<&str> {
        Some(self.message.strip_prefix("not yet implemented")?.trim_start_matches(": "))
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.todo() {
            Some(task) => write!(formatter, "todo!({task:?})")?,
            None => formatter.write_str(&self.message)?,
        }
        self.place.iter().try_for_each(|place| write!(formatter, " ({place})"))
    }
}

/// Runs `work`. A panic in it prints nothing and comes back as a value.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !CATCHING.get() {
                return usual(info);
            }
            LAST.set(Some(Panic::of_hook(info)));
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(was_catching);
    result.map_err(|payload| LAST.take().unwrap_or_else(|| Panic::of_thread(&*payload)))
}

/// `file:line`, from a text that ends in an answer's `file:line`, with or without a column.
fn in_an_answer(text: &str) -> Option<String> {
    let text = text.replace('\\', "/");
    let start = text.rfind("exercises/").max(text.rfind("solutions/"))?;
    let mut parts = text[start..].split(':');
    let (file, line) = (parts.next()?, parts.next()?);
    // The workbook itself may lie in a folder with one of those names.
    (file.matches('/').count() == 2).then(|| format!("{file}:{line}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_place_is_found_in_the_backtraces_of_every_system() {
        for line in [
            "      at ./exercises/01-motion/step.rs:12:5",
            r"      at C:\My work\exercises\01-motion\step.rs:12",
        ] {
            assert_eq!(super::in_an_answer(line).unwrap(), "exercises/01-motion/step.rs:12");
        }
        assert_eq!(super::in_an_answer("at /exercises/week/chapters/lib.rs:3:1"), None);
    }
}
